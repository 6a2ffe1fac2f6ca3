/** Light or dark: the system's choice, until the reader makes their own. */

const STORED = "tripdesk.theme";

export function applyTheme() {
  document.documentElement.dataset.theme = localStorage.getItem(STORED) ?? "system";
}

export function isDark() {
  const chosen = localStorage.getItem(STORED);
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

export function switchTheme() {
  localStorage.setItem(STORED, isDark() ? "light" : "dark");
  applyTheme();
}
