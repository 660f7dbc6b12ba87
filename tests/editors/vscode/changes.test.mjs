// The graph shows what changed since the last commit.

import { onRonin, session } from './rig.mjs';

const ronin = 'assets/anim/ronin.aectrl';

function commitAndEdit(code) {
  code.git('init');
  code.git('add', '--all');
  code.git('commit', '--message=Start');
  const edited = code
    .read(ronin)
    .replaceAll('"Roll"', '"Dodge"')
    .replace(/ {2}state "Taunt".*\n/, '')
    .replaceAll(/ {2}transition ("Taunt".*|.*to="Taunt".*)\{(\}|[^]*?\n {2}\})\n/g, '')
    .replace('  transition', '  state "Slide" pos=[660, 660] {}\n  transition')
    .replace(/\}\n$/, '  transition "Knockdown" to="Slide" exitTime=0.5 {}\n}\n');
  code.write(ronin, edited);
}

const step = session({
  ...onRonin,
  settings: { 'git.enabled': true },
  prepare: commitAndEdit,
});

step('marks and words follow typing and commits', async (code) => {
  const marked = (mark, name) => code.webview.locator(`.marked.${mark}[aria-label^="${name}"]`).first();
  const list = code.webview.getByRole('region', { name: 'Changes' });
  await code.open(ronin);
  await code.command('aetext: Show Changes in Graph');
  await list.getByText('Roll is now Dodge').waitFor();
  await marked('renamed', 'Dodge').waitFor();
  await marked('added', 'Slide').waitFor();
  await marked('removed', 'Taunt').waitFor();
  await marked('removed', 'Taunt → Idle').waitFor({ state: 'attached' });

  await code.keys('Control+1');
  await code.moveTo(ronin, 'value=2.8', 'value=2.8'.length);
  await code.type('5');
  await list.getByText('Speed < 2.8 is now Speed < 2.85').click();
  await marked('changed.selected', 'Run → Walk').waitFor({ state: 'attached' });

  await code.keys('Control+1');
  await code.savedAs(ronin, /value=2\.85/);
  code.git('commit', '--all', '--message=Dodge');
  await list.getByText('No changes since the last commit').waitFor();
  await code.webview.getByRole('button', { name: 'Changes' }).click();
  await list.waitFor({ state: 'hidden' });
});
