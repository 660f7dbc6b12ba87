import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import vm from 'node:vm';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';

const readJson = (file) => JSON.parse(fs.readFileSync(new URL(file, import.meta.url), 'utf8'));
await oniguruma.loadWASM(
  fs.readFileSync(createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm')),
);
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => readJson('aetext.tmLanguage.json'),
});
const grammar = await registry.loadGrammar('source.aetext');

/** Each token but the white space between them, with its innermost scope. */
function tokenize(text) {
  let state = textmate.INITIAL;
  return text.split(/\r?\n/).flatMap((line) => {
    const result = grammar.tokenizeLine(line, state);
    state = result.ruleStack;
    return result.tokens
      .map((token) => ({ text: line.slice(token.startIndex, token.endIndex), scope: token.scopes.at(-1) }))
      .filter((token) => /[^ \t]/.test(token.text));
  });
}

const textsOf = (text, scope) =>
  tokenize(text)
    .filter((token) => token.scope.startsWith(scope))
    .map((token) => token.text);

const colours = [
  [
    'keyword.control.block',
    'controller version=1 {\n  state "A" {}\n  brandNew {}\n}',
    ['controller', 'state', 'brandNew'],
  ],
  ['keyword.control.block', 'node "n" { prey=node("x") }', ['node']],
  ['entity.other.attribute-name', 'a "b" c=1 d.e = x { f={ g=1 } true=2 }', ['c', 'd.e', 'f', 'g', 'true']],
  ['entity.other.attribute-name', 'a speed=1pos=[0, 0] to= next=1', ['speed', 'pos', 'to', 'next']],
  ['support.constant.property-value', 'a kind=float b = truest c=[x, y.z]', ['float', 'truest', 'x', 'y.z']],
  ['constant.language.boolean', 'a b=true c=[false,\n  true]', ['true', 'false', 'true']],
  [
    'constant.numeric',
    'a b=[1, -2, 1., -.5, +1e3, 2.5E-3] c2=x3',
    ['1', '-2', '1.', '-.5', '+1e3', '2.5E-3'],
  ],
  ['constant.other.color', 'key v=#ff00AA80 {}', ['#ff00AA80']],
  ['support.function.reference', 'a b=asset("0") c=[node ("1"), asset("2")]', ['asset', 'node', 'asset']],
  ['string.quoted.double', 'state "Walk // 走 {" to="é" {}', ['Walk // 走 {', 'é']],
  ['constant.character.escape', String.raw`a "\" \\ \n \t \u00e9"`, ['\\"', '\\\\', '\\n', '\\t', '\\u00e9']],
];
for (const [scope, text, expected] of colours) {
  test(`${scope} in ${JSON.stringify(text)}`, () => {
    assert.deepEqual(textsOf(text, scope), expected);
    assert.deepEqual(textsOf(text, 'invalid'), []);
  });
}

const mistakes = [
  ['a {} // note', '// note'],
  ['# note', '# note'],
  ['a /* note */ {}', '/* note */'],
  ["state 'Idle' {}", "'Idle'"],
  ['state “Idle” {}', '“Idle”'],
  ['a b: 1', ':'],
  ['a b=1;', ';'],
  ['a b=[1, 2,]', ','],
  ['a b=.5', '.5'],
  ['a b=1.5f {}', 'f'],
  ['a b=1e', 'e'],
  ['cond op=>', '>'],
  ['key v=#ff0000', '#ff0000'],
  ['a\u00a0{}', '\u00a0'],
  [String.raw`a "\q"`, '\\q'],
  ['<<<<<<< HEAD', '<<<<<<< HEAD'],
  ['=======', '======='],
];
for (const [text, expected] of mistakes) {
  test(`marks what is illegal in ${JSON.stringify(text)}`, () => {
    assert.deepEqual(textsOf(text, 'invalid.illegal'), [expected]);
  });
}

test('an open quote, bracket or comment ends with its line', () => {
  for (const open of ['a "b', 'a "b\\', 'a b=[', 'a b=asset(', 'a /*', "a 'b"]) {
    assert.deepEqual(tokenize(`${open}\nstate "A" {}`).slice(-6), tokenize('state "A" {}'), open);
  }
});

test('every token of the examples is legal and has a scope', () => {
  const examples = new URL('../examples/', import.meta.url);
  const files = fs
    .readdirSync(examples, { recursive: true })
    .filter((file) => /\.(aectrl|aeanim|aescene|meta|aego)$/.test(file));
  assert.ok(files.length > 0);
  for (const file of files) {
    const tokens = tokenize(fs.readFileSync(new URL(file, examples), 'utf8'));
    assert.deepEqual(
      tokens.filter((token) => /^(invalid|source)/.test(token.scope)),
      [],
      file,
    );
  }
});

// A pattern that backtracks is a matter of minutes on these lines, and a linear one of milliseconds, so the limit
// is no race. Highlighters outside VS Code use JavaScript's engine, which backtracks more than Oniguruma.
const runs = ['"a" ', ' ', '"', '\\"', 'a', 'a ', '1', '1a', '= ', ', ', '[', '/*', "'", '#', 'asset '];
const longLines = runs.flatMap((run) => [
  `state ${run.repeat(100_000 / run.length)}!`,
  `a=${run.repeat(100_000 / run.length)}=`,
]);

function patternsOf(value) {
  return Object.entries(value).flatMap(([key, child]) => {
    if (typeof child === 'object') {
      return patternsOf(child);
    }
    return /^(match|begin|end|.*Pattern|firstLine)$/.test(key) ? [child] : [];
  });
}

test('long runs of labels, spaces and open quotes do not stall Oniguruma', () => {
  for (const line of longLines) {
    assert.ok(!grammar.tokenizeLine(line, textmate.INITIAL, 20_000).stoppedEarly, line.slice(0, 20));
  }
});

test('nor do they stall a JavaScript engine', () => {
  const languages = readJson('../vscode-extension/package.json').contributes.languages;
  const patterns = patternsOf([
    readJson('aetext.tmLanguage.json'),
    readJson('language-configuration.json'),
    languages,
  ]);
  for (const pattern of patterns) {
    const expression = new RegExp(pattern, 'g');
    const script = () => longLines.forEach((line) => line.match(expression));
    assert.doesNotThrow(() => vm.runInNewContext('script()', { script }, { timeout: 10_000 }), pattern);
  }
});

test("a .meta is claimed by its first line, so that Unity's are left alone", () => {
  const [language] = readJson('../vscode-extension/package.json').contributes.languages;
  assert.ok(!language.extensions.includes('.meta'));
  for (const line of [
    'meta version=1 {',
    'meta {',
    'controller version=1 anyPos=[0, 0] {',
    'anim length=1 {',
    'scene version=1 {',
  ]) {
    assert.match(line, new RegExp(language.firstLine));
  }
  for (const line of ['fileFormatVersion: 2', 'metadata {', 'meta: {', 'controller notes', 'data x = 1']) {
    assert.doesNotMatch(line, new RegExp(language.firstLine));
  }
});
