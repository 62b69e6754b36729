import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv", "dist"] },
  js.configs.recommended,
  { files: ["game/**"], languageOptions: { globals: { ...globals.browser, cover: "readonly" } } },
  {
    files: ["game/web/page/cover.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { cover: "off" } },
  },
];
