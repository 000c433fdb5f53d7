import type { ReactNode } from 'react';
import {
  answerQuestion,
  type Answers,
  CHECKLIST_CAVEAT,
  checklistVerdict,
  visibleQuestions,
} from '#common/tax/checklist';
import type { Answer } from '#common/tax/checklist-questions';
import { Button } from '../../../../ui/site/button';
import { Section } from '../../../../ui/site/section';
import classes from './checklist.module.css';

const ANSWERS: Answer[] = ['employee', 'contractor'];

export function Checklist({ answers, onChange }: { answers: Answers; onChange: (to: Answers) => void }): ReactNode {
  const questions = visibleQuestions(answers);
  const { kind, message, employee, contractor, unanswered } = checklistVerdict(answers);
  return (
    <Section
      id="checklist"
      split
      eyebrow="Checklist"
      title="Employee vs. Contractor"
      lead="A service fee stands only if the person paid is in business for themselves. Answer for yourself, or for anyone your corporation pays."
      aside={<p className={classes.caveat}>{CHECKLIST_CAVEAT}</p>}
    >
      {questions.map(({ id, number, text, follows, answers: wording }) => (
        <fieldset key={id} className={classes.question} data-follow-up={follows !== undefined}>
          <legend>
            <span>{number}</span> {text}
          </legend>
          {ANSWERS.map((answer) => (
            <label key={answer}>
              <input
                type="radio"
                name={id}
                checked={answers[id] === answer}
                onChange={() => onChange(answerQuestion(answers, id, answer))}
              />
              {wording[answer]}
            </label>
          ))}
        </fieldset>
      ))}
      <div className={classes.result} data-ground={kind === 'incomplete' ? 'sky' : 'spruce'}>
        <div role="status">
          <p className={classes.message}>{message}</p>
          <p className={classes.tally}>
            Employee {employee} · Contractor {contractor}
            {unanswered > 0 && ` · ${unanswered} to go`}
          </p>
        </div>
        <Button variant="text" onClick={() => onChange({})}>
          Clear answers
        </Button>
      </div>
    </Section>
  );
}
