// Runs before the first paint, which a module does not. src/ui/theme.ts takes over from it.
{
  let theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  try {
    const saved = localStorage.getItem("guesswork:theme");
    if (saved === "light" || saved === "dark") theme = saved;
  } catch {
    // Storage that is switched off holds no choice.
  }
  document.documentElement.dataset.theme = theme;
}
