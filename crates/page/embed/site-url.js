// The address of the site that this script came from.

/**
 * A module has no `currentScript`, but every browser names the running script in a stack. The tour
 * has this code in its own script, and is itself at the top of the site.
 */
function scriptAddress() {
  const script = document.currentScript;
  if (script instanceof HTMLScriptElement) return script.src;
  return new Error().stack?.match(/https?:\/\/\S+?embed\.js/)?.[0] ?? location.href;
}

export const HOME = new URL(".", scriptAddress());
