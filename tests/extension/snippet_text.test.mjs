import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './load.mjs';

const { withOuterStop } = await load('snippet_text.ts');

test('the outer stop holds all the others, with their quotes and brackets', () => {
  assert.equal(
    withOuterStop('transition "$1" to="$2" {\n  $0\n}'),
    'transition ${1:"$2" to="$3"} {\n  $0\n}',
  );
  assert.equal(withOuterStop('sprites=[asset("$1")]'), 'sprites=${1:[asset("$2")]}');
  assert.equal(
    withOuterStop('param "${1:Name}" kind=${2|bool,int|}$0 {}'),
    'param ${1:"${2:Name}" kind=${3|bool,int|}}$0 {}',
  );
});

test('text between the stops stays text', () => {
  assert.equal(withOuterStop('a "$1" {} \\$5 "${2:\\}}"'), 'a ${1:"$2" {\\} \\$5 "${3:\\}}"}');
});

test('a snippet without a stop in quotes needs none', () => {
  assert.equal(withOuterStop('key t=${1:0}$0 {}'), undefined);
});
