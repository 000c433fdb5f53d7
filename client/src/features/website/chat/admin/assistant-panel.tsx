import type { ReactNode } from 'react';
import { ChatTeachingDocument } from '../../../../gql/graphql';
import { useLiveQuery } from '../../../../lib/apollo/use-live-query';
import { Loaded } from '../../../../ui/portal/loaded';
import { Panels } from '../../../../ui/portal/panel';
import { AnswerList } from './answer-list';
import { QuestionList } from './question-list';
import { Trial } from './trial';

export function AssistantPanel(): ReactNode {
  const query = useLiveQuery(ChatTeachingDocument, {});
  return (
    <Loaded query={query} what="the assistant’s answers">
      {({ chatAnswers, chatQuestions }) => (
        <Panels>
          <QuestionList questions={chatQuestions} answers={chatAnswers} />
          <Trial />
          <AnswerList answers={chatAnswers} />
        </Panels>
      )}
    </Loaded>
  );
}
