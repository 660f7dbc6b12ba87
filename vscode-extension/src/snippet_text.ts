// Fits the server's snippets to the way that VS Code keeps one alive.

/** An escaped character, a tab stop with its number and its rest, or a brace that is only text. */
const parts = /\\.|\$(\d+)|\$\{(\d+)([:|](?:\\.|[^}])*\})|\}/g;

/**
 * VS Code ends a snippet once the cursor is in none of its stops, as after typing over a closing quote or
 * choosing an asset, and Tab then inserts spaces. So a snippet with a stop in quotes gets one more stop, around
 * all the others and their quotes. That one comes first, and must be skipped.
 */
export function withOuterStop(snippet: string): string | undefined {
  const stops = [...snippet.matchAll(parts)].filter((part) => Number(part[1] ?? part[2]) > 0);
  const isQuoted = (stop: RegExpExecArray): boolean => snippet[stop.index - 1] === '"';
  if (!stops.some(isQuoted)) {
    return undefined;
  }
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const start = first.index - /(\[?(\w+\()?")?$/.exec(snippet.slice(0, first.index))![0].length;
  const afterLast = last.index + last[0].length;
  const end = afterLast + /^[")\]]*/.exec(snippet.slice(afterLast))![0].length;
  const inner = snippet.slice(start, end).replace(parts, nested);
  return `${snippet.slice(0, start)}\${1:${inner}}${snippet.slice(end)}`;
}

function nested(part: string, bare?: string, braced?: string, rest?: string): string {
  const number = Number(bare ?? braced);
  if (number > 0) {
    return rest ? `\${${number + 1}${rest}` : `$${number + 1}`;
  }
  return part === '}' ? '\\}' : part;
}
