/** Starts the app: words and session first, then the screen that the address names. */

import { connect } from "./core/api.js";
import { followAddress } from "./core/navigation.js";
import { applyTheme } from "./core/theme.js";
import { loadWords } from "./core/words.js";
import { showScreen } from "./shell/router.js";

try {
  applyTheme();
  await Promise.all([loadWords(), connect()]);
  followAddress(showScreen);
} catch {
  document.getElementById("unreachable")?.removeAttribute("hidden");
}
