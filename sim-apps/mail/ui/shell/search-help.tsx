import { Modal } from "../../../kit/ui/modal.tsx";

const OPERATORS = {
  "from:ana  from:me": "Part of the sender’s name or address",
  "to:li  cc:li  bcc:li": "Part of a recipient’s name or address, in that field",
  'subject:"price list"': "Text in the subject",
  'label:"key accounts"': "Conversations with a label",
  "in:inbox  in:anywhere": "Also sent, drafts, archive, spam and trash",
  "is:unread  is:read  is:starred": "The state of the conversation",
  "has:attachment  filename:csv": "Any attachment, or one by part of its name",
  "after:2026-03-14": "On that day or later",
  "before:2026-03-14": "Earlier than that day",
  "older_than:2m  newer_than:7d": "Hours, days, weeks, months or years: h, d, w, m, y",
  '"net 30 days"': "An exact phrase",
  "-invoice  -from:ana": "Leave out conversations where any message matches",
  "quote OR offer  from:(ana OR li)": "Either one; brackets group terms",
};

export function SearchHelp({ onClose }: { onClose(): void }) {
  return (
    <Modal title="Search operators" className="modal-wide" onClose={onClose}>
      <div className="modal-body">
        <p className="modal-text">
          A conversation is found when one of its messages matches everything you typed. Case and accents don’t matter.
          Spam and Trash are left out unless you ask for them.
        </p>
        <dl className="operators">
          {Object.entries(OPERATORS).map(([examples, meaning]) => (
            <div key={examples}>
              <dt>
                {examples.split("  ").map((example) => (
                  <code key={example}>{example}</code>
                ))}
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Modal>
  );
}
