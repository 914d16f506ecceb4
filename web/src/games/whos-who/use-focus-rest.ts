import { useLayoutEffect } from "preact/hooks";

/**
 * When the control that has the focus goes away or is disabled, the focus rests on the open sheet's
 * title, or on what is marked `data-rest`. Never on a button, which a second Enter would press.
 */
export function useFocusRest(): void {
  useLayoutEffect(() => {
    let last = document.activeElement;
    const listening = new AbortController();
    const note = (): void => {
      last = document.activeElement;
    };
    document.addEventListener("focusin", note, { signal: listening.signal });

    const observer = new MutationObserver(() => {
      if (!last || (last.isConnected && !last.matches(":disabled"))) return;
      const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
      const rest = sheet?.querySelector("h2") ?? document.querySelector<HTMLElement>("[data-rest]");
      rest?.focus({ preventScroll: true });
    });
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled"],
    });
    return (): void => {
      listening.abort();
      observer.disconnect();
    };
  }, []);
}
