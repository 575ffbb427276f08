import { createRoot } from 'react-dom/client';
import { DialogActions, DialogPopup } from './popups';

export interface Question<Answer extends string> {
  readonly title: string;
  readonly text: string;
  /** The labels of the buttons, the safest first. */
  readonly answers: readonly Answer[];
}

/** Puts a question in a dialog. Gives undefined if it is cancelled. */
export function ask<const Answer extends string>(question: Question<Answer>): Promise<Answer | undefined> {
  const { title, text, answers } = question;
  const root = createRoot(document.createElement('div'));
  return new Promise((resolve) => {
    function end(answer?: Answer): void {
      root.unmount();
      resolve(answer);
    }
    root.render(
      <DialogPopup title={title} onClose={() => end()}>
        <p className="question-text">{text}</p>
        <DialogActions onCancel={() => end()}>
          {answers.toReversed().map((answer) => (
            <button
              key={answer}
              type="button"
              className={answer === answers[0] && answers.length > 1 ? 'button primary' : 'button'}
              onClick={() => end(answer)}
            >
              {answer}
            </button>
          ))}
        </DialogActions>
      </DialogPopup>,
    );
  });
}
