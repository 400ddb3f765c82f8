import { EnvironmentError, messageOf, UsageError } from "../core/errors.ts";
import type { ErrorCode } from "./wire.ts";

/** A refusal that a client can tell from others by its code. */
export class ServiceError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }

  static from(error: unknown): ServiceError {
    if (error instanceof ServiceError) return error;
    if (error instanceof UsageError) return new ServiceError("invalid", error.message);
    // Anything else is a bug of ours, which its message alone would not find.
    if (!(error instanceof EnvironmentError)) console.error(error);
    return new ServiceError("environment", messageOf(error));
  }
}
