import { CST, Lexer } from 'yaml';
import { quote } from './fields.ts';
import type { FileFault } from './user-file.ts';

// What people type that YAML reads otherwise than they meant.

/** Text in the quotes of a word processor or a phone, up to where a key or a value may end. */
const CURLY =
  /(?:[“”„]([^“”„\n]{0,400})[“”"]|[‘’‚]((?:[^‘’\n]|’(?=[\p{L} ])){0,400}?)[‘’']|«([^«»\n]{0,400})»)(?= *(?:[,\]}]|:\s|:$| #|$))/muy;
/** These keys hold the user's own words, in which a # is as likely as a remark. */
const OWN_WORDS = /^(name|serial|data|boards|presets|board|preset)$/i;
const NUMBER = '(\\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)';
const NUMBERING = new RegExp(`^#(\\d| ?${NUMBER}\\s*$)`, 'i');
/** After a name: one word, or a number and more. A true remark says more than that. */
const END_OF_NAME = new RegExp(`^# +([^\\s#]+\\s*$|${NUMBER}\\b)`, 'i');

interface TypedWord {
  text: string;
  offset: number;
  isPlain: boolean;
}

function* tokensOf(text: string): Generator<TypedWord> {
  let [offset, isPlain] = [0, false];
  for (const token of new Lexer().lex(text)) {
    const isMarker = token === CST.SCALAR || token === CST.DOCUMENT || token === CST.FLOW_END;
    if (!isMarker && !token.startsWith(' ')) yield { text: token, offset, isPlain };
    if (!isMarker) offset += token.length;
    isPlain = token === CST.SCALAR;
  }
}

/** Text of the same length, with YAML's own quotes for curly ones around a whole key or value. */
export function straightenQuotes(text: string): string {
  if (!/[“”„‘’‚«]/.test(text)) return text;
  let [straight, from, brackets] = ['', 0, 0];
  for (const { text: token, offset, isPlain } of tokensOf(text)) {
    if (offset < from) continue;
    if (token === '[' || token === '{') brackets++;
    if (token === ']' || token === '}') brackets = Math.max(0, brackets - 1);
    if (!isPlain) continue;
    CURLY.lastIndex = offset;
    const found = CURLY.exec(text);
    if (!found) continue;
    // Outside brackets a comma ends nothing, as in: “Boo”, said the ghost.
    if (brackets === 0 && /^ *[,\]}]/.test(text.slice(CURLY.lastIndex))) continue;
    const inside = found[1] ?? found[2] ?? found[3] ?? '';
    const mark = inside.includes("'") ? '"' : "'";
    // Text that would need an escape is left alone, so that every offset stays where it is.
    if (mark === '"' && /["\\]/.test(inside)) continue;
    straight += text.slice(from, offset) + mark + inside + mark;
    from = CURLY.lastIndex;
  }
  return straight + text.slice(from);
}

function looksMeant(remark: string, key: string, value = ''): boolean {
  if (/^name$/i.test(key) && END_OF_NAME.test(remark)) return true;
  if (OWN_WORDS.test(key)) return NUMBERING.test(remark) || /^#[^\s#]/.test(remark);
  return NUMBERING.test(remark) && /\p{L}/u.test(value);
}

/** Each # that YAML takes for the start of a remark, where it looks like a part of the value. */
export function droppedHashes(text: string, lineAt: (offset: number) => number): FileFault[] {
  if (!/\S +#/.test(text)) return [];
  const dropped: FileFault[] = [];
  let before: TypedWord[] = [];
  for (const token of tokensOf(text)) {
    if (token.text.startsWith('#')) {
      const value = before.at(-1)?.isPlain ? before.pop()?.text : undefined;
      const key = before.at(-1)?.text === ':' ? (before.at(-2)?.text ?? '') : '';
      const kept = value === undefined ? 'nothing' : `only ${quote(value)}`;
      const message = `YAML takes ${quote(token.text.trim())} for a remark, so ${kept} was read. To keep the #, put the whole value in quotes`;
      if (looksMeant(token.text, key, value)) dropped.push({ line: lineAt(token.offset), message });
    }
    before = token.text === '\n' ? [] : [...before.slice(-2), token];
  }
  return dropped;
}

/** A line of words above the first key, in a file that YAML could not read. */
export function titleLine(text: string): FileFault | undefined {
  const lines = text.split('\n');
  const first = lines.findIndex((line) => !/^\s*(#|%|---\s*$|$)/.test(line));
  const isKey = (line: string): boolean => /:(\s|$)/.test(line);
  const title = lines[first] ?? '';
  if (isKey(title) || /^\s*(\{|- )|^\w+:\S/.test(title) || !lines.slice(first).some(isKey)) return undefined;
  return {
    line: first + 1,
    message: `${quote(title.trim())} looks like a title, which the file has no place for. Put a # before each line of it. If it is a key, it needs a colon and a space`,
  };
}

/** Each list marker that a word processor has changed, in a file that YAML could not read. */
export function bullets(text: string): FileFault[] {
  return text.split('\n').flatMap((line, index) => {
    const bullet = /^ *([–—•◦▪·])\s/.exec(line)?.[1];
    return bullet
      ? { line: index + 1, message: `a list needs a plain "-" in place of ${quote(bullet)}` }
      : [];
  });
}
