import type { ErrorRequestHandler } from "express";
import { messageOf, UsageError } from "../../../core/errors.ts";

export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const reportError: ErrorRequestHandler = (error, _request, response, _next) => {
  const status = error instanceof UsageError ? 400 : (error.status ?? 500);
  response.status(status).json({ error: messageOf(error) });
};
