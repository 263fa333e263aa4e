// Asks the server, and tells the player when it is slow, stopped or says no.

import { element, write } from "./dom.js";

const SLOW_MS = 2500;
const GIVE_UP_MS = 20_000;

/** The longest that each search may take before it counts as slow. @type {Record<string, number>} */
const THINKING_MS = { move: 1000, hint: 1000, values: 2000, review: 5000 };

const SLOW = "The server is slow to answer. Still waiting…";
const STOPPED =
  "The server does not answer. Is “tictactoe serve” still running? The game is safe in this page's address.";

/**
 * @param {string} message empty when all is well
 * @param {() => void} [tryAgain]
 */
export function showTrouble(message, tryAgain) {
  element("trouble").hidden = message === "";
  write("trouble-text", message);
  element("try-again").hidden = !tryAgain;
  element("try-again").onclick = tryAgain ?? null;
}

/** The route whose failure or slowness is on show. */
let troubled = "";

/**
 * Returns the text of the reply. Without one, it says why and returns nothing.
 * @param {string} route
 * @param {string | Blob} body
 * @param {() => void} tryAgain offered when the failure may pass
 * @param {AbortSignal} [unwanted] ends the request in silence
 */
export async function ask(route, body, tryAgain, unwanted = new AbortController().signal) {
  /** @type {typeof showTrouble} */
  const report = (message, action) => {
    troubled = route;
    showTrouble(message, action);
  };
  const slow = setTimeout(() => report(SLOW), SLOW_MS + (THINKING_MS[route] ?? 0));
  try {
    const signal = AbortSignal.any([unwanted, AbortSignal.timeout(GIVE_UP_MS)]);
    const response = await fetch(`api/${route}`, { method: "POST", body, signal });
    const text = await response.text();
    if (response.ok) {
      if (troubled === route) showTrouble("");
      return text;
    }
    report(text, response.status >= 500 ? tryAgain : undefined);
  } catch {
    if (!unwanted.aborted) report(STOPPED, tryAgain);
  } finally {
    clearTimeout(slow);
  }
  return undefined;
}
