// The editor's styles. The page's custom properties reach into the shadow root, and so does its theme.

import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const control = { border: '1px solid var(--line)', borderRadius: '6px', background: 'var(--panel)', color: 'inherit' };

const theme = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'inherit', scrollbarWidth: 'thin' },
  '.cm-content': { padding: '8px 0', caretColor: 'var(--ink)' },
  // On a phone, lines are too short to wrap. The rest of a wrapped line is indented, so as not to look like a new one.
  '@media (width >= 700px)': {
    '.cm-content': { flexShrink: '1', whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' },
    '.cm-line': { paddingLeft: 'calc(8ch + 6px)', textIndent: '-8ch' },
  },
  '.cm-gutters': { border: '0', background: 'var(--well)', color: 'var(--muted)', fontSize: '11px' },
  '.cm-placeholder': {
    color: 'var(--muted)',
    fontFamily: 'var(--sans)',
    whiteSpace: 'pre-wrap',
    textIndent: '0',
    maxWidth: 'calc(100cqw - 48px)',
  },
  '&.cm-focused .cm-matchingBracket, .cm-searchMatch': { background: 'var(--accent-wash)' },
  '.cm-searchMatch-selected': { outline: '1px solid var(--accent)' },
  '.cm-panels': { borderColor: 'var(--line)', background: 'var(--panel)', color: 'inherit', font: '15px var(--sans)' },
  '.cm-button, .cm-button:active, .cm-textfield': control,
  '.cm-panel.cm-search [name=close]': { color: 'inherit' },
  '.highlighted-line': { background: 'var(--notice-wash)', boxShadow: 'inset 3px 0 var(--notice)' },
  '.fault-line': { background: 'var(--danger-wash)' },
  '.fault-word': { textDecoration: 'underline wavy var(--danger)', textUnderlineOffset: '3px' },
  '.fault-message': {
    maxWidth: 'calc(100cqw - 64px)',
    padding: '3px 8px',
    borderLeft: '3px solid var(--danger)',
    background: 'var(--danger-wash)',
    color: 'var(--danger)',
    font: '13px / 1.4 var(--sans)',
    whiteSpace: 'pre-wrap',
  },
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: 'var(--code-keyword)' },
  { tag: [tags.string, tags.character, tags.regexp], color: 'var(--accent)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--notice)' },
  {
    tag: [tags.typeName, tags.className, tags.function(tags.definition(tags.variableName))],
    color: 'var(--code-name)',
  },
  { tag: tags.comment, color: 'var(--muted)' },
]);

export const editorTheme = [theme, syntaxHighlighting(colours)];
