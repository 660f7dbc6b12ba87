// Finds the server program, and makes sure that it runs.

import { execFile } from 'node:child_process';
import * as fs from 'node:fs/promises';
import * as os from 'node:os';
import * as path from 'node:path';
import { promisify } from 'node:util';
import * as vscode from 'vscode';
import { pathSetting } from './host';

/** `args` come before the subcommand. */
interface Program {
  command: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
}

/** The program to start. Throws an error that tells the user what is wrong with it. */
export async function findProgram(
  context: vscode.ExtensionContext,
  log: vscode.LogOutputChannel,
): Promise<Program> {
  const chosen = vscode.workspace.getConfiguration().get<string>(pathSetting)?.trim();
  if (chosen) {
    return nativeProgram(resolve(chosen), context);
  }
  const wasm = await wasmProgram(context);
  if (wasm && !(await exists(context.asAbsolutePath('bin')))) {
    return wasm;
  }
  try {
    return await nativeProgram(await bundledPath(context), context);
  } catch (error) {
    if (!wasm) {
      throw error;
    }
    log.warn(`The native server cannot start, so the WebAssembly one is used. ${(error as Error).message}`);
    return wasm;
  }
}

function exists(file: string): Promise<boolean> {
  return fs.access(file).then(
    () => true,
    () => false,
  );
}

/** It runs on VS Code's own Node. Nothing if the package was built without it. */
async function wasmProgram(context: vscode.ExtensionContext): Promise<Program | undefined> {
  const script = context.asAbsolutePath('wasm/aetext.js');
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return (await exists(script)) ? { command: process.execPath, args: [script], env } : undefined;
}

async function nativeProgram(command: string, context: vscode.ExtensionContext): Promise<Program> {
  await tryOut(command, context.extensionPath);
  return { command, args: [] };
}

function resolve(chosen: string): string {
  if (/^~[/\\]/.test(chosen)) {
    return path.join(os.homedir(), chosen.slice(2));
  }
  if (path.isAbsolute(chosen) || path.basename(chosen) === chosen) {
    return chosen;
  }
  // Even from the user's own settings, a relative path would let the workspace supply the program.
  const folder = vscode.workspace.workspaceFolders?.[0];
  if (!folder || !vscode.workspace.isTrusted) {
    throw new Error(`The path "${chosen}" is relative, which needs an open folder that you trust.`);
  }
  return path.join(folder.uri.fsPath, chosen);
}

async function bundledPath(context: vscode.ExtensionContext): Promise<string> {
  const program = context.asAbsolutePath(process.platform === 'win32' ? 'bin/aetext.exe' : 'bin/aetext');
  try {
    await fs.access(program, fs.constants.X_OK);
  } catch {
    // Packing or copying on Windows loses the run bit. If this fails too, the trial run says why.
    await fs.chmod(program, 0o755).catch(() => undefined);
  }
  return program;
}

/** A program that dies at once leaves the language client with no more than "connection closed". */
async function tryOut(program: string, cwd: string): Promise<void> {
  let version: string;
  try {
    version = (await promisify(execFile)(program, ['--version'], { cwd, timeout: 20_000 })).stdout;
  } catch (error) {
    throw new Error(`"${program}" ${describeFailure(error as Failure)}`, { cause: error });
  }
  if (!version.includes('aetext')) {
    throw new Error(`"${program}" is not the aetext program.`);
  }
}

interface Failure {
  code?: string | number;
  signal?: string;
  stderr?: string;
}

function describeFailure({ code, signal, stderr }: Failure): string {
  if (code === 'ENOENT') {
    return 'was not found.';
  }
  if (code === 'EACCES') {
    return 'is not allowed to run.';
  }
  return `failed: ${stderr?.trim().slice(0, 400) || signal || `exit code ${code}`}`;
}
