import { type PageSession, SESSION_ELEMENT_ID } from "../protocol.ts";

export const session: PageSession = JSON.parse(document.getElementById(SESSION_ELEMENT_ID)?.textContent ?? "null");

/** A link into another app, or nothing when this world does not have that app. */
export function linkTo(appId: string, path = ""): string | undefined {
  const app = session.apps.find(({ id }) => id === appId);
  return app && new URL(path, app.url).href;
}
