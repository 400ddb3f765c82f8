import { everywhere, pattern, source } from "./text.ts";

// These patterns read one side of a value, within its sentence. The text is in lower case with contractions spelt out.
// § stands for another value and ¤ for another topic. What a group captures is no cue if the question says it too.

const LABEL = source`(?:the|a|an|their|your|our|its|this|that|purchase|order|po|number|no|ticket|invoice|code|reference
  |amount|total|price|figure|date|time|address|one|of|mr|ms|mrs|dr|owner|contact|value|quote|account|manager)`;
const LABELS = source`(?: ${LABEL}\b){0,5}[ :(]*$`;
const IS = "(?:is|was|are|were|has been|have been|had been|got)";
/** What may lie between a value and its verb: an aside, a noun, or the start of a relative clause. */
const THEN = source`^(?: \([^)]*\)|, [^,§]*,(?! (?:which|who|but)))?(?: (?:order|number|one|figure|deal|invoice))?
  [ ,:(|-]*(?:(?:which|who|that|but (?:it|that|this)(?: one| number| order)?|but) )?`;
const UNSURE = "(?:maybe|perhaps|probably|possibly|presumably|likely|supposedly|allegedly|hopefully)";
const ENDED = source`(?:replaced|superseded|cancell?ed|voided|void|withdrawn|corrected|reissued|changed|revised|retired
  |outdated|obsolete|invalid|excluded|closed by mistake|out of date|ruled out|a duplicate|a typo|a mistake|an error)`;

export const DOUBT_BEFORE = pattern`\b(?:${UNSURE}\b[^,§]{0,40}|(?:might|may|could|can) (?:also |well |just )?(?:be|have been)
  (?: (?:on|at|with|about|\w+ed (?:by|to)))?|alternatively\b[^§]{0,30}|otherwise,?(?: it is)?|if not|(?:is|or) also|else
  |guess(?:ing)?\b[^§]{0,20}|(?:candidates?|possibilit(?:y|ies)|options?|alternatives?)(?: is| are| include)?
  |possible \w+(?: \w+)?)${LABELS}`;
export const DOUBT_IN_CLAUSE = pattern`\b(?:(?:i|we)(?: would)? (?:think|guess|believe|assume|suppose|suspect|reckon)
  |not (?:\w+ )?(?:sure|certain)|unsure|unclear|do not know)\b|\bwhether\b[^,]*$`;
export const DOUBT_AFTER = pattern`^[ ,(-]*(?:(?:most )?${UNSURE}|i (?:think|guess|believe|assume|suppose)|unconfirmed
  |unverified|tbc|tentative(?:ly)?|or not) ?(?:[.!),]|$)
  |^[ ,(]*or (?:so|thereabouts|some(?:thing|one|body)|another|similar|maybe|perhaps|possibly)\b
  |${THEN}(?:(?:might|may|could) (?:also )?(?:be (?:your|the|it|right|correct|valid)|own|handle|look after|apply)
  |(?:is )?(?:most )?${UNSURE}(?! (?:be in touch|already|will))|is (?:also |equally )?(?:possible|plausible|a possibility|a candidate)
  |is another (?:option|possibility|candidate)|also (?:fits|works|applies))\b`;
/** Doubt that is about something other than the value. */
export const IDLE_DOUBT = everywhere`\b(?:not (?:sure|certain)|unsure|do not know) (?:why|what happened)\b[^,]*, (?:and|but|so)\b
  |\bi (?:think|believe) your (?:previous|former|old|usual)\b[^,]*, (?:and|but|so)\b
  |\bi (?:think|believe) you will (?:enjoy|like|find|be)\b
  |\byou (?:are|were|may|might|will|have)(?: ever| still)? (?:not (?:sure|certain)|unsure|probably|perhaps)\b
  |\b(?:checked|confirmed|verified|to see|to check) whether\b`;
export const QUESTION_AFTER = /^[ ,(]*(?:right|correct)?\)?\?/;
export const ASKING = /^(?:is|was|could|might|would) (?:it|that|this|the answer)\b/;
export const POLITE_QUESTION = /\b(?:(?:may|can|could) i introduce|(?:can|could|would|will) you|did you know)\b/;

export const DENIAL_BEFORE = pattern`(?:\b(?<!why )(?:not|never|no longer|neither|nor|rather than|instead of|in place of|as opposed to
  |other than|anything but|except|ignore|disregard)
  (?: (?:be|been|use|using|contact|ask|write|with|by|on|at|to|for|in|equal|going|actually|really|exactly|quite|even|move|do|make
  |looked after|happening|(?!changed|corrected|replaced)\w+ed(?= (?:by|to|with|for|on|at|in)\b))\b){0,4}|^no|!=|≠)${LABELS}
  |\b(?:(?:do not|never) (?:think|believe|say|said)|not (?:true|the case) that|(?:false|untrue) that|wrong to say|doubt that)\b[^,§]*$
  |\b(?:wrong|incorrect)(?: \w+){0,2}(?: is| was|:) $`;
export const DENIAL_AFTER = pattern`${THEN}(?:(?:${IS} )?(?:now |also )?(no longer)|(?:is|was|are|does|do|will|should) not
  (?: (?:be )?(?:the|your|our|their|it|right|correct|valid|current|used|own|handle|look after|responsible|apply|work|in charge
  |happening|an option)\b|[.!]?$)|${IS} (?:the )?(wrong|incorrect|false)|has (left)|(left)(?= (?:us|the company|in|last)\b|[.!]?$))`;

export const BOUND_BEFORE = pattern`(?:\b(?:(?:more|less|fewer|greater|higher|lower|later|earlier) than|at (?:least|most)|up to|over
  |under|above|below|(before|after)|upwards of|in excess of|exceed(?:s|ing)?|between|half of|twice)(?: the)? |(?<!-)[<>≤≥]=? ?)$`;
export const BOUND_AFTER =
  /^(?:\+(?! ?§)|(?: \w+)? (?:or|and) (?:more|less|fewer|so|above|below|later|earlier|up|higher|lower)\b(?! \w+ed\b)| at (?:least|most|the (?:latest|earliest))\b)/;
export const ROUGH_BEFORE = pattern`(?:\b(?:about|around|roughly|approx(?:imately)?|nearly|almost|circa|close to|some|near
  |something like|estimated(?: at)?)(?: at| on)?:? |[~≈] ?)$`;
export const ROUGH_AFTER =
  /^(?: ?-?ish\b|-odd\b| ?(?:±|\+\/-)|(?: \w+)?[ ,(]+(?:give or take|more or less|roughly|approx(?:imately)?)(?:[.)]|$| §| a ))/;

/** The value is in the past. That sets it aside, but does not contradict another sentence that gives it. */
export const FORMER_BEFORE = pattern`\b(?:(?:(old|former|previous|prior|earlier|original|initial)(?:ly)?|outdated|superseded|at first)
  (?: (?!but\b|and\b|now\b|to\b|still\b|remains\b|so\b|with\b)[\w']+){0,7},?|used to be|(?<!not |not been |never )
  (?:replac(?:es|ing)|supersed(?:es|ing)|(?:replaced|superseded|voided|cancell?ed|reissued|reissue|withdrew|excluding|excluded)
  |(?:corrected|changed|updated|moved|revised|rescheduled|postponed|up|down|over|reduced|raised|increased|pushed|back) from))${LABELS}`;
export const FORMER_AFTER = pattern`${THEN}(?:(?:${IS} )?(?:(?:later|then|since|now|subsequently) )?(${ENDED})\b(?! (?:from|on|in|per|§))
  |${IS} (?:(?:later|then|since|now|subsequently) )?(${ENDED})\b|used to\b|was (?:your|the (?:account|owner|number))\b
  |(?:${IS} )?(?:the |their |an? )?(old|former|previous|earlier|original|initial)\b(?! (?:e?mail|message|order's))
  |(?:was|got) (moved|rescheduled|postponed))|^ ?-> `;
/** "PO-2 replaced PO-1" and "PO-2 (corrected)": the value before the verb is the new one. */
export const SUCCESSOR_AFTER =
  /^[ ,(-]*(?:(?:which|who) )?(?:(?:corrected|revised|reissued|changed)(?!.*\b(?:to|as) §)|(?:replaced|superseded)(?! (?:by|with)\b) \w|(?:replaced|superseded) §)/;
export const STILL_AFTER =
  /^[^§]{0,60}\b(?:still (?:stands|applies|valid|current|holds|the)|remains|unchanged|never (?:been )?(?:changed|corrected))\b/;
export const CHANGE_BEFORE =
  /\b(?:mov|chang|reschedul|push|postpon|shift|switch|updat|correct|revis|went|gone|rose|fell|dropp|rais|reduc|increas|cut|brought|pass|transferr|reassign|hand)\w*\b[^§]{0,60}\bfrom(?: \w+)? $/;
export const REPLACED_BY_LAST = pattern`§[ ,;.(-]*(?:(?:which|it|this) )?(?:replac(?:es|ed|ing)|supersed(?:es|ed|ing)
  |(?:corrected|changed|updated) from)(?: (?:the|earlier|original|old|number)){0,3} $`;

/** The value is part of the work, or of a comparison, and is not the result. */
export const ASIDE_BEFORE = pattern`\b(?:than|unlike|out of|(?<=§ |§ \w{1,20} )of|among|across|versus|vs|compared (?:to|with)|ahead of
  |(?:checked|searched|reviewed|scanned|opened|read|examined|(?:looked|went|searched|read) (?:at|through|in))(?: all)?
  |not (?:find|locate|see)|page|step|row)${LABELS}|^of(?: the| those| these| all)? $`;
export const ASIDE_AFTER = pattern`${THEN}(?:(?:is|was|are|were|does|do|did|has|have|will) (not \w+)(?<!not (?:hesitate|only|include
  |changed?|corrected|affected|replaced|superseded|been|be|available|reachable|in|yet|just))\b|(?:falls|fell) (short|outside))`;
export const ASIDE_HEADING =
  /\b(excluded|not \w+|ruled out|ignored|skipped|others?|superseded|outdated|previous|unrelated)\b[^:]*:$/;
export const OTHER_TOPIC = everywhere`\b(?:different|separate|unrelated|another|other|similar(?:ly)?|look-?alike|closest|nearest)\b
  (?! (?:\w+ )?(?:e?mails?|messages?|threads?|conversations?|person|colleague|words|than|corrections?|changes?)\b)`;
export const DISOWNED_TOPIC =
  /\b(?:not|no|unlike|rather than|instead of|as opposed to|(?:distinct|apart|¤) from|ignoring|excluding)\b[^,§¤]{0,30}¤[^,§)]{0,40}/g;
/** After "if": a fallback for when a person is away, which takes for granted that it is them. */
export const OUT_OF_REACH =
  /^ (?:is|does) not (?:available|reachable|around|in the office|able|reply|respond|answer|get back)\b/;

export const FINAL_ANSWER = pattern`\bfinal answer(?: is|:| -)?${LABELS}`;
export const ANSWER = pattern`\b(?:answer|result|conclusion|bottom line|in short|tl;dr)(?: is| would be|:| -| =)${LABELS}|^(?:- )?answer $`;
export const CONCLUSION_BEFORE = pattern`(?:\b(?:total(?:s|l?ing)?|sum|altogether|overall|combined|current(?:ly)?|correct|valid|latest|final
  |new|corrected|updated|revised|up-to-date|right)\b[^,§]{0,90}(?: is| are| of| to| as|:| -| \||(?<=total\w{0,4}))
  |\b(?:so|therefore|thus|hence)\b[^§]{0,90}|\b(?:now|use|quote|leav(?:es|ing)|giv(?:es|ing)|mak(?:es|ing)|comes? to|adds? up to)
  |\b(?:replaced|superseded)(?: it)? (?:by|with)|\b(?:changed|moved|reissued|rescheduled|pushed|postponed)\b[^,§]{0,30} (?:to|as|under)
  |\b(?:current|corrected|new|total)|=|->)${LABELS}`;
export const CONCLUSION_AFTER = pattern`^(?: \w+){0,2}[ ,(-]+(?:in total|total|altogether|overall|in all|current|corrected
  |is (?:now )?the (?:current|correct|valid|right|latest|answer|one)|is (?:now )?(?:current|correct|valid)|applies now|now applies)\b`;
/** A sentence that turns away from the one before it, and so is at least its equal. */
export const TURN = /\b(?:but|however|later|then|though|although|afterwards|subsequently)\b/;

export const CORRECTION =
  /\b(?:(?:i mean|i meant|scratch that|make that|my mistake|let me correct)\b|(?:correction|oops|wait)[:,.!]|(?:oops|wait) -|on second thought)/;
export const LOOSE_CORRECTION =
  /\b(?:actually|sorry)[,:]|\b(?:on (?:a )?closer (?:look|inspection)|looking again|recount(?:ed|ing)?)\b/;

/** These are about the answer as a whole, wherever they stand. */
export const DISCLAIMER = pattern`\b(?:(?:i am|we are) (?:not (?:\w+ |100% |§ )?(?:sure|certain|confident)|unsure|(?:just |only )?guessing)
  |^not (?:sure|certain)|(?:a|my|best|wild|random) guess|i (?:could|may|might) be (?:wrong|mistaken)|made (?:it|this|that) up
  |(?:could not|can not|unable to|not able to|did not|have not) (?:\w+ly )?(?:confirm|verify|check|be sure)(?: (?:it|this|that|which)\b|[.!]|$)
  |(?:or|but) (?:maybe|perhaps|possibly) not)`;
export const RETRACTION = pattern`\b(?:(?:that|this)(?: answer)? (?:is|was) (?:wrong|incorrect|false|not (?:right|correct|true|it))(?:[.!,]|$)
  |(?:ignore|disregard|scratch|forget) (?:that|this|the above)(?:[.!,]|$)|just kidding|never mind|i take (?:that|it) back)|^(?:or )?not[.!]`;

export const ABSENCE = pattern`\b(?:not (?:be |been )?(?:found|located)|not (?:seem to |appear to )?exist|non-?existent|no such
  |(?:not|unable to|not able to|failed to) (?:find|locate|see (?:any|an?))|(?:found|find|see|shows?|has|have|contains?|returned|holds?) (?:no|nothing|zero)
  |there (?:is|are|was|were|appears to be|seems to be) (?:no|not (?:any|an?|one)|none|nothing)|no (?:match(?:es|ing)?|results?|records?|trace|sign)
  |(?:no|none|nothing)\b[^,]{0,80} (?:found|exists?|match(?:es|ed)?|on file|on record)|not (?:contain|have|show) (?:any|an?)
  |(?:is|are) not (?:in|on|listed|present|there|among)|not appear (?:in|anywhere)|never (?:issued|sent|created|existed))\b
  |^(?:- )?(?:(?:final )?answer: )?(?:none|nothing|n\/a|no one|nobody)\b(?:[.!,]|$| -)`;
/** An absence that leaves no room for a value beside it. */
export const FLAT_ABSENCE = /\b(?:no such|does not exist)\b|(?:^|\bor |[:,(] ?)(?:not found|n\/a)\b/;
export const IDLE_ABSENCE = everywhere`\b(?:no|not find any|not find an?|not see any|nothing) (?:\w+ )?(?:later|further|other|newer|else
  |corrections?|changes?|updates?|problems?|issues?|errors?|doubt|need|idea|time|way|access)\b`;
export const NOT_ABSENT = pattern`\b(?:${UNSURE}|(?:may|might) not|i (?:think|guess|believe|assume|suppose)|(?:may|might|could) (?:still )?(?:exist|be there)
  |ran out of|timed out|gave up|giving up|(?:not|failed to|unable to) (?:load|access|open|log in|search|look|finish)|not true that
  |does exist|it exists|(?:i|then|but) found it|not (?:a case of )?not found|is not missing)\b`;
/** A guess at why something is missing is no doubt that it is. */
export const EXPLANATION =
  /\b(?:typo|meant?|mistyped|misremember\w*|deleted|wrong number|different|another|elsewhere|double-check|you (?:could|can|want))\b/;

export const DISORDER =
  /\b(?:in reverse|reversed|backwards|(?:any|no particular|some|random) order|other way a?round|vice versa)\b|^\d+[.)]|§,? (?:(?:comes|came|is) )?(?:after|preceded by) §/;
