/**
 * Notices when a simulated app cannot reach its own host. The app would show an error and the agent would fail, so
 * without this a broken machine would read as a reward of 0. Returns a function that gives the first such fault.
 */
export function watchLoadFaults(): () => string | undefined {
  let fault = location.protocol === "chrome-error:" ? "its page" : undefined;
  const note = (what: string) => {
    fault ??= what;
  };
  const onError = ({ target }: Event) => {
    if (target instanceof HTMLScriptElement) note(target.src);
    else if (target instanceof HTMLLinkElement && target.rel === "stylesheet") note(target.href);
  };
  window.addEventListener("error", onError, true);
  document.fonts.addEventListener("loadingerror", () => note("a font"));

  const send = window.fetch.bind(window);
  window.fetch = (resource, options) =>
    send(resource, options).catch((error) => {
      const url = new URL(resource instanceof Request ? resource.url : resource, location.href);
      if (url.origin === location.origin && error?.name !== "AbortError") note(url.href);
      throw error;
    });
  return () => fault;
}
