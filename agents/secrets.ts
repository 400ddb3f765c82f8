const SECRET_NAME = /KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL/i;
/** A shorter value, such as the "EMPTY" that local servers take, would match ordinary words. */
const MIN_SECRET_LENGTH = 8;

/** Text that is fit to save or print: servers and programs quote keys in their errors. */
export function withoutSecrets(text: string): string {
  const secrets = Object.entries(process.env).filter(
    ([name, value = ""]) => SECRET_NAME.test(name) && value.trim().length >= MIN_SECRET_LENGTH,
  );
  return secrets.reduce((hidden, [name, value = ""]) => hidden.replaceAll(value.trim(), () => `$${name}`), text);
}
