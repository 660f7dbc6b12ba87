// Drags a state of the graph on stdin through as many steps as the argument says, one in each frame.
// Prints the CPU time of a step by thread, which a busy machine does not stretch, for two sizes of pane.

import { build } from 'esbuild';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { root } from '../editors/vscode/code_server.mjs';
import { launchBrowser } from '../editors/vscode/rig.mjs';

const panes = {
  'a side pane': { width: 510, height: 650 },
  'a whole window': { width: 1320, height: 650 },
};
const threadGroups = {
  'script, style and layout': /^CrRendererMain$/,
  painting: /Compositor|Foreground|Raster/,
};
const theme = `html {
  --vscode-font-family: sans-serif; --vscode-editor-background: #1f1f1f; --vscode-editor-foreground: #ccc;
  --vscode-focusBorder: #0078d4; --vscode-charts-blue: #59a4f9; --vscode-charts-green: #89d185;
}`;

async function bundlePage() {
  const { outputFiles } = await build({
    entryPoints: [path.join(root, 'vscode-extension/src/views/pages/graph/main.ts')],
    bundle: true,
    outdir: 'unwritten',
    write: false,
  });
  return Object.fromEntries(outputFiles.map((file) => [path.extname(file.path).slice(1), file.text]));
}

async function openGraph(browser, viewport, { js, css }, model) {
  const page = await browser.newPage({ viewport });
  // The page keeps its panel's size in the storage of an origin. Nothing listens there.
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
  await page.goto('http://127.0.0.1/');
  await page.addStyleTag({ content: theme + css });
  await page.addScriptTag({
    content: `const acquireVsCodeApi = () => ({ postMessage() {}, getState() {}, setState() {} });\n${js}`,
  });
  await page.evaluate((model) => postMessage({ type: 'model', model }), model);
  await page.locator('.node').first().waitFor({ state: 'attached' });
  return page;
}

function middleState(page) {
  return page.evaluate(() => {
    const centreOf = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const middle = centreOf(document.querySelector('.canvas'));
    const away = ({ x, y }) => Math.hypot(x - middle.x, y - middle.y);
    return [...document.querySelectorAll('.state .name')].map(centreOf).sort((a, b) => away(a) - away(b))[0];
  });
}

/** The milliseconds that each group of threads has spent in tasks. */
function processorTimes({ traceEvents }) {
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const names = new Map(
    traceEvents.filter(({ name }) => name === 'thread_name').map((each) => [threadOf(each), each.args.name]),
  );
  const tasks = traceEvents.filter(
    ({ name, tdur }) => /^(ThreadControllerImpl::RunTask|ThreadPool_RunTask)$/.test(name) && tdur,
  );
  return Object.entries(threadGroups).map(([group, pattern]) => {
    const own = tasks.filter((task) => pattern.test(names.get(threadOf(task))));
    if (own.length === 0) {
      throw new Error(`Chromium's trace has no tasks for ${group}.`);
    }
    return [group, own.reduce((sum, { tdur }) => sum + tdur / 1000, 0)];
  });
}

async function timeOfStep(browser, page, steps) {
  const start = await middleState(page);
  const goRound = async (count) => {
    for (let step = 1; step <= count; step++) {
      // Chromium answers once a frame has taken the move.
      await page.mouse.move(start.x + 110 * Math.sin(step / 8), start.y + 80 * (1 - Math.cos(step / 8)) - 80);
    }
  };
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await goRound(10);
  const place = () => page.locator('.node.selected').getAttribute('transform');
  const before = await place();
  await browser.startTracing(page, { categories: ['toplevel'] });
  await goRound(steps);
  const trace = JSON.parse(await browser.stopTracing());
  if ((await place()) === before) {
    throw new Error('The state did not move.');
  }
  return Object.fromEntries(processorTimes(trace).map(([group, time]) => [group, time / steps]));
}

const [model, files, browser] = await Promise.all([json(process.stdin), bundlePage(), launchBrowser()]);
try {
  const times = {};
  for (const [name, viewport] of Object.entries(panes)) {
    const page = await openGraph(browser, viewport, files, model);
    times[name] = await timeOfStep(browser, page, Number(process.argv[2]));
    await page.close();
  }
  console.log(JSON.stringify(times));
} finally {
  await browser.close();
}
