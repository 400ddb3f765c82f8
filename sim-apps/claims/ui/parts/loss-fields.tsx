import { CAUSES } from "../../shared/vocabulary.ts";
import type { Result } from "../client.ts";
import { DayField, MoneyField, SelectField, TextField } from "./fields.tsx";
import type { Reader } from "./form.tsx";

type Claim = Result<"claim">;

export function readLoss(read: Reader) {
  return {
    machineId: read.text("machineId"),
    lossDate: read.day("lossDate"),
    cause: read.choice("cause", CAUSES, "Choose the cause of loss."),
    estimate: read.optionalDollars("estimate"),
    description: read.text("description"),
  };
}

export function LossFields({ machines, claim }: { machines: Claim["machines"]; claim?: Claim }) {
  const options = machines.map(({ id, serial, model, noun }) => ({ value: id, label: `${serial}, ${model} ${noun}` }));
  return (
    <>
      <SelectField label="Machine" name="machineId" options={options} initial={claim?.machineId} />
      <DayField label="Date of loss" name="lossDate" initial={claim?.lossDate} />
      <SelectField label="Cause of loss" name="cause" options={CAUSES} initial={claim?.cause} />
      <MoneyField label="Estimated cost (optional)" name="estimate" initial={claim?.estimate} />
      <TextField label="What happened" name="description" initial={claim?.description} />
    </>
  );
}
