// Asks the user something, and takes only an answer that the server would accept.

import * as vscode from 'vscode';
import { withoutIcons, withoutLinks } from './plain_text';

export interface Question {
  form: 'text' | 'one' | 'many';
  title: string;
  prompt: string;
  text: string;
  choices: { value: string; detail: string }[];
}

/** Gives the reason for refusing an answer, or nothing. */
type Judge = (answer: string[]) => Promise<string | undefined>;

/** `tryOut` throws the reason for refusing an answer. */
export function askQuestion(
  question: Question,
  tryOut: (answer: string[]) => Promise<unknown>,
): Promise<string[] | undefined> {
  const judge: Judge = (answer) =>
    tryOut(answer).then(
      () => undefined,
      (error: Error) => withoutLinks(error.message),
    );
  return question.form === 'text' ? askForText(question, judge) : askForChoices(question, judge);
}

export async function askForName(
  title: string,
  prompt: string,
  text: string,
  tryOut: (name: string) => Promise<unknown>,
): Promise<string | undefined> {
  const answer = await askQuestion({ form: 'text', title, prompt, text, choices: [] }, ([name]) =>
    tryOut(name),
  );
  return answer?.[0];
}

async function askForText(question: Question, judge: Judge): Promise<string[] | undefined> {
  // A name or a number is typed over, but a transition is edited.
  const start = question.text.endsWith('}') ? question.text.length : 0;
  const typed = await vscode.window.showInputBox({
    title: question.title,
    prompt: withoutLinks(question.prompt),
    value: question.text,
    valueSelection: [start, question.text.length],
    ignoreFocusOut: true,
    validateInput: (text) => judge([text]),
  });
  return typed === undefined ? undefined : [typed];
}

/** After a refusal the list stays open, with its ticks, and the reason as its title. */
function askForChoices(question: Question, judge: Judge): Promise<string[] | undefined> {
  const list = vscode.window.createQuickPick<vscode.QuickPickItem & { value: string }>();
  list.title = question.title;
  list.placeholder = question.prompt;
  list.canSelectMany = question.form === 'many';
  list.ignoreFocusOut = true;
  list.items = question.choices.map(({ value, detail }) => ({
    value,
    label: withoutIcons(value),
    description: withoutIcons(detail),
  }));
  return new Promise<string[] | undefined>((resolve) => {
    list.onDidAccept(async () => {
      const chosen = list.selectedItems.length > 0 ? list.selectedItems : list.activeItems;
      const answer = chosen.map(({ value }) => value);
      const refusal = await judge(answer);
      if (refusal) {
        list.title = refusal;
      } else {
        resolve(answer);
      }
    });
    list.onDidChangeValue(() => (list.title = question.title));
    list.onDidHide(() => resolve(undefined));
    list.show();
  }).finally(() => void list.dispose());
}
