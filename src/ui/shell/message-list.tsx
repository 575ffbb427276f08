import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Busy } from '../controls/busy';
import { IconButton } from '../controls/icon-button';
import { dismissMessage, useMessages, type Message } from '../controls/messages';
import { NoticeBar } from '../controls/notice-bar';

function MessageActions({ id, action: first, secondAction }: Message & { id: number }): ReactElement {
  return (
    <>
      {[first, secondAction].map(
        (action) =>
          action && (
            <button
              key={action.label}
              type="button"
              className="button compact"
              onClick={() => {
                dismissMessage(id);
                action.run();
              }}
            >
              {action.label}
            </button>
          ),
      )}
      <IconButton icon={X} label="Dismiss" data-tip={undefined} onClick={() => dismissMessage(id)} />
    </>
  );
}

export function MessageList(): ReactElement {
  const { messages, jobs } = useMessages();
  return (
    <aside className="messages" aria-label="Messages" aria-live="polite">
      {messages.map((message) => (
        <NoticeBar key={message.id} severity={message.severity} actions={<MessageActions {...message} />}>
          {message.text}
        </NoticeBar>
      ))}
      {jobs.map(({ id, label, progress, cancel }) => (
        <Busy key={id} label={label} progress={progress} onCancel={cancel} />
      ))}
    </aside>
  );
}
