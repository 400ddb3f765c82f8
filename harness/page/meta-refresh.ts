/** The browser runs a `<meta>` refresh on real time, so it would come while the agent thinks. This moves it to the page's clock. */
export function paceMetaRefresh(): void {
  const content = document.querySelector("meta[http-equiv=refresh i]")?.getAttribute("content") ?? "";
  const [, seconds, address = ""] = /^\s*(\d+)[\d.]*\s*(?:[;,]\s*(?:url\s*=\s*)?['"]?([^'"]*))?/i.exec(content) ?? [];
  if (!Number(seconds) || !URL.canParse(address, document.baseURI)) return;
  const { href } = new URL(address || location.href, document.baseURI);
  setTimeout(() => (address ? location.assign(href) : location.reload()), Number(seconds) * 1000);
  navigation.addEventListener("navigate", (event) => {
    // Only the browser's own refresh comes with no link, no form and no script under this listener.
    const hasCaller = (new Error().stack ?? "").split("\n").length > 2;
    const isAsked = hasCaller || event.userInitiated || event.sourceElement || event.navigationType === "traverse";
    if (!isAsked && event.destination.url === href) event.preventDefault();
  });
}
