// The script's editor. Tab is left to the browser, so that the keyboard can always leave it.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLORS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: tags.string, color: "var(--string)" },
  { tag: tags.number, color: "var(--number)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
]);

export class Editor {
  #view: EditorView;

  constructor(parent: HTMLElement, on: { type(): void; run(): void }) {
    const run = () => {
      on.run();
      return true;
    };
    this.#view = new EditorView({
      parent,
      extensions: [
        lintGutter(),
        lineNumbers(),
        history(),
        highlightActiveLine(),
        highlightSpecialChars(),
        bracketMatching(),
        closeBrackets(),
        indentOnInput(),
        StreamLanguage.define(lua),
        syntaxHighlighting(COLORS),
        keymap.of([
          { key: "Mod-Enter", run },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
          ...searchKeymap,
        ]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Lua script" }),
        EditorView.updateListener.of((update) => {
          if (
            update.docChanged &&
            !update.transactions.some((change) => change.isUserEvent("load"))
          )
            on.type();
        }),
      ],
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Undo brings the old text back. */
  load(text: string): void {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      scrollIntoView: false,
      userEvent: "load",
      annotations: isolateHistory.of("full"),
    });
    this.#view.scrollDOM.scrollTop = 0;
  }

  /** Marks the one line that is wrong, or none. */
  blame(fault?: { message: string; line?: number }): void {
    const { state } = this.#view;
    const line = fault?.line ? state.doc.line(Math.min(fault.line, state.doc.lines)) : undefined;
    const marks =
      fault && line
        ? [{ from: line.from, to: line.to, severity: "error" as const, message: fault.message }]
        : [];
    this.#view.dispatch(setDiagnostics(state, marks));
  }
}
