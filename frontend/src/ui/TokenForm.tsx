import { keepToken, keptToken } from "../api/client";

export function TokenForm({ purpose, onGiven }: { purpose: string; onGiven: () => void }) {
  function give(form: FormData) {
    keepToken(String(form.get("token")).trim());
    onGiven();
  }
  return (
    <form action={give} className="card narrow stack">
      <h2>{purpose} needs a token</h2>
      {keptToken() && (
        <p role="alert" className="notice failed">
          The server refused that token.
        </p>
      )}
      <p className="muted">
        It is the server's <code>LANEWISE_TOKEN</code>; <code>lanewise up</code> keeps it in the file <code>token</code>{" "}
        of its data folder. This tab remembers it until it is closed.
      </p>
      <div className="row">
        <label>
          Token
          <input name="token" type="password" required pattern="[ -~]+" title="Printable ASCII" autoComplete="off" />
        </label>
        <button type="submit" className="primary">
          Use token
        </button>
      </div>
    </form>
  );
}
