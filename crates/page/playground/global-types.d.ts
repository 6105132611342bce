// The types that most of the playground's files use, declared once so that none has to import them.

type Phrase = import("./language/language.js").Phrase;
type Stage = import("./stage/stage.js").Stage;
type Workbench = import("../shared/workbench.js").Workbench;
