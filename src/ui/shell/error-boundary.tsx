import { Bug } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { EmptyState } from '../controls/empty-state';

interface BoundaryState {
  readonly message: string | undefined;
}

/** Keeps a view that throws from taking the app, and the open files, with it. */
export class ErrorBoundary extends Component<{ readonly children: ReactNode }, BoundaryState> {
  override state: BoundaryState = { message: undefined };

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { message: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    const retry = (
      <button type="button" className="button" onClick={() => this.setState({ message: undefined })}>
        Try again
      </button>
    );
    return (
      <EmptyState icon={Bug} title="This view failed" actions={retry} isAlert>
        Your files are still open, and the other views still work. The cause: {this.state.message}
      </EmptyState>
    );
  }
}
