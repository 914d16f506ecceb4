import { useLayoutEffect } from "preact/hooks";
import { parseRoute } from "../shell/route.ts";

/** Keeps this path in the address bar: the code or, while the host hides that, its alias. */
export function useAddressBar(code: string, path: string): void {
  useLayoutEffect(() => {
    function rewrite(): void {
      const route = parseRoute(location.hash);
      if (route.page !== "room" || route.code !== code) return;
      history.replaceState(null, "", route.watching ? `${path}/${route.watching}` : path);
    }
    rewrite();
    addEventListener("hashchange", rewrite);
    return (): void => removeEventListener("hashchange", rewrite);
  }, [code, path]);
}
