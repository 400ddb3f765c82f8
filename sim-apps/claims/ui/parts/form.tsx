import { createContext, type ReactNode, type SubmitEvent, useState } from "react";
import { parseDay } from "../../../kit/days.ts";
import { ApiError } from "../../../kit/ui/transport.ts";
import { parseDollars } from "../../shared/money.ts";
import { useWorkspace } from "../client.ts";

export function invalid(field: string, message: string): never {
  throw new ApiError({ rule: "invalid-input", message, field });
}

/** Reads a form's fields by name. What cannot be read is thrown as a refusal of that field. */
function readerOf(data: FormData, today: string) {
  const text = (name: string) => String(data.get(name) ?? "").trim();
  const dollars = (name: string) =>
    parseDollars(text(name)) ?? invalid(name, "Enter an amount in dollars, such as 1,250.50.");
  return {
    text,
    dollars,
    optionalDollars: (name: string) => (text(name) === "" ? null : dollars(name)),
    day: (name: string) => parseDay(text(name), today) ?? invalid(name, "Enter a date, such as Mar 14, 2026."),
    choice: <T extends string>(name: string, options: readonly T[], whenEmpty: string) =>
      options.find((option) => option === text(name)) ?? invalid(name, whenEmpty),
    file: (name: string) => data.get(name) as File,
  };
}

export type Reader = ReturnType<typeof readerOf>;

/** The name of the field that the last attempt was refused for. */
export const FaultyField = createContext<string | undefined>(undefined);

interface FormProps {
  /** The text of the button that submits it. */
  action: string;
  onSubmit(read: Reader): Promise<unknown>;
  /** Beside that button. */
  cancel?: ReactNode;
  children: ReactNode;
}

/** A refusal is shown above the buttons, and all that was typed stays. */
export function Form({ action, onSubmit, cancel, children }: FormProps) {
  const { today } = useWorkspace();
  const [fault, setFault] = useState<ApiError>();
  const [isSending, setSending] = useState(false);
  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isSending) return;
    const form = event.currentTarget;
    setSending(true);
    try {
      await onSubmit(readerOf(new FormData(form), today));
      setFault(undefined);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setFault(error);
      (form.elements.namedItem(error.field ?? "") as HTMLElement | null)?.focus();
    } finally {
      setSending(false);
    }
  }
  return (
    <form className="form" noValidate onSubmit={(event) => void submit(event)}>
      <div className="fields">
        <FaultyField value={fault?.field}>{children}</FaultyField>
      </div>
      {fault && (
        <p className="fault" role="alert">
          {fault.message}
        </p>
      )}
      <div className="form-buttons">
        {cancel}
        <button type="submit" className="button primary">
          {action}
        </button>
      </div>
    </form>
  );
}
