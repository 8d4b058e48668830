import { useMutation } from "@tanstack/react-query";
import { verifyKey } from "../api/call-api.ts";
import { Checkbox, createSubmitHandler, Field, getFormText } from "../ui/form.tsx";
import { useDocumentTitle } from "../ui/page.tsx";
import { Alert, ErrorAlert } from "../ui/states.tsx";
import { signIn } from "./stored-key.ts";

export function SignInPage({ notice }: { notice?: string }) {
  useDocumentTitle("Sign in");
  const signInMutation = useMutation({
    async mutationFn(form: FormData) {
      const key = getFormText(form, "key") ?? "";
      await verifyKey(key);
      signIn(key, { remember: form.has("remember") });
    },
  });
  return (
    <main className="auth-layout">
      <form className="auth-card stack" onSubmit={createSubmitHandler(signInMutation.mutate)}>
        <img src="/icon.svg" alt="" width={36} height={36} />
        <h1>Sign in to Errand</h1>
        {notice && signInMutation.isIdle && <Alert variant="warning">{notice}</Alert>}
        <Field
          label="API key"
          hint="A key issued to you, or the admin key: ERRAND_API_KEY or, without it, the file .errand/admin-key."
        >
          {/* biome-ignore lint/a11y/noAutofocus: the key is the page's primary input */}
          <input name="key" type="password" required autoFocus autoComplete="current-password" />
        </Field>
        <Checkbox name="remember" label="Stay signed in on this device" />
        <ErrorAlert error={signInMutation.error} />
        <button type="submit" className="button primary large" disabled={signInMutation.isPending}>
          Sign in
        </button>
      </form>
    </main>
  );
}
