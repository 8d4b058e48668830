import { Component, type ReactNode } from "react";
import { Page } from "../ui/page.tsx";
import { ErrorAlert } from "../ui/states.tsx";

/** Catches a page's render error, so that the navigation stays usable. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  render() {
    if (!this.state.error) return this.props.children;
    return (
      <Page title="This page could not be shown">
        <ErrorAlert error={this.state.error} onRetry={() => location.reload()} />
      </Page>
    );
  }
}
