import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { variantAddress } from "../addresses";
import { api, body } from "../api/client";
import { inSubmission } from "../api/queries";
import type { PastedVariant } from "../api/types";
import { type Field, Form, listOf } from "../ui/Form";
import { Refusal } from "../ui/Refusal";
import { ARCHITECTURES } from "../verdict";
import type { KernelProps } from "./KernelPages";

const LANGUAGES: Record<PastedVariant["suffix"], string> = {
  ".jazz": "Jasmin",
  ".c": "C",
  ".s": "Assembly",
  ".S": "Assembly, preprocessed",
};

export function Paste({ submission, kernel }: KernelProps) {
  const [, navigate] = useLocation();
  const [source, setSource] = useState("");
  const [suffix, setSuffix] = useState(".jazz");
  const send = useMutation({
    mutationFn: (pasted: PastedVariant) =>
      body(api.POST("/api/v1/submissions/{submission_id}/variants", { ...inSubmission(submission.id), body: pasted })),
    onSuccess: (made, pasted) => navigate(variantAddress(made.id, kernel.name, pasted.name)),
  });

  function submit(field: Field) {
    send.mutate({
      kernel: kernel.name,
      name: field("name"),
      arch: field("arch") as PastedVariant["arch"],
      features: listOf(field("features")),
      symbol: field("symbol"),
      suffix: suffix as PastedVariant["suffix"],
      source,
      more_keys: field("more_keys"),
    });
  }

  async function read(file?: File) {
    if (!file) return;
    setSource(await file.text());
    setSuffix(Object.keys(LANGUAGES).find((ending) => file.name.endsWith(ending)) ?? suffix);
  }

  return (
    <>
      <Form label="A new variant" className="card" send={submit}>
        <p className="muted">
          It is checked{kernel.reference && ` against ${kernel.reference}`} in a new submission, and can include the
          files beside <code>{kernel.manifest}</code>.
        </p>
        <div className="fields">
          <label>
            Name
            <input name="name" required defaultValue="pasted" />
          </label>
          <label>
            Function
            <input name="symbol" required placeholder="as the linker sees it" />
          </label>
          <label>
            Language
            <select value={suffix} onChange={({ target }) => setSuffix(target.value)}>
              {Object.entries(LANGUAGES).map(([ending, language]) => (
                <option key={ending} value={ending}>{`${language} (${ending})`}</option>
              ))}
            </select>
          </label>
          <label>
            Architecture
            <select name="arch">
              {ARCHITECTURES.map((arch) => (
                <option key={arch}>{arch}</option>
              ))}
            </select>
          </label>
          <label>
            CPU features
            <input name="features" placeholder="avx2, bmi2" />
          </label>
        </div>
        <label>
          Source
          <textarea
            required
            rows={16}
            spellCheck={false}
            value={source}
            onChange={({ target }) => setSource(target.value)}
          />
        </label>
        <label>
          Or read it from a file
          <input type="file" onChange={({ target }) => read(target.files?.[0])} />
        </label>
        <label>
          More keys of the variant, as in kernel.toml
          <textarea name="more_keys" rows={2} spellCheck={false} placeholder={'cflags = ["-O3"]'} />
        </label>
        <div>
          <button type="submit" className="primary" disabled={send.isPending}>
            Check this variant
          </button>
        </div>
      </Form>
      <Refusal of={send} />
    </>
  );
}
