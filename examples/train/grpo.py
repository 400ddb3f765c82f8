"""Trains a language model on a family with TRL's GRPOTrainer. The defaults are sized for a CPU, not for learning."""

from __future__ import annotations

import argparse
from typing import Any

import torch
from datasets import Dataset
from transformers import AutoTokenizer
from trl import GRPOConfig, GRPOTrainer
from trl.chat_template_utils import qwen2_5_chat_template, supports_tool_calling

from workgym import Client
from workgym.trl import environment_factory, masked

EXAMPLE = '{"name": "fill", "arguments": {"target": "e5", "text": "hello"}}'
OPENING = [
    {"role": "system", "content": "You work in a web browser. Reply only with tool calls."},
    {"role": "user", "content": "Put hello into e5."},
    {"role": "assistant", "content": f"<tool_call>\n{EXAMPLE}\n</tool_call>"},
    # The environment adds the task and the page to this one.
    {"role": "user", "content": ""},
]


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="a name or a folder")
    parser.add_argument("--task", default="chat/find-final-decision", help="a family")
    parser.add_argument("--actions", nargs="+", default=["fill"], help="the tools besides finish")
    parser.add_argument("--steps", type=int, default=3, help="updates, each from one seed")
    parser.add_argument("--rollouts", type=int, default=2, help="for each seed")
    parser.add_argument("--page-length", type=int, default=1000, help="characters of each page")
    parser.add_argument("--completion-length", type=int, default=40, help="tokens of all replies and later pages")
    parser.add_argument("--out", default="runs/grpo", help="for checkpoints")
    return parser.parse_args()


@masked
def called_a_tool(completions: list[list[dict[str, Any]]], **_: Any) -> list[float]:
    """A little for a well-formed call, since a model that never passes gets no gradient from the task."""
    return [0.1 if any(message.get("tool_calls") for message in chat) else 0.0 for chat in completions]


def main() -> None:
    arguments = read_arguments()
    tokenizer = AutoTokenizer.from_pretrained(arguments.model)
    if not supports_tool_calling(tokenizer):
        # SmolLM2's template has no tools. This one has, and marks turns with the same tokens.
        tokenizer.chat_template = qwen2_5_chat_template
    rows = [
        {"prompt": OPENING, "task": arguments.task, "seed": seed, "difficulty": 1} for seed in range(arguments.steps)
    ]
    has_gpu = torch.cuda.is_available()

    with Client() as client:
        GRPOTrainer(
            model=arguments.model,
            processing_class=tokenizer,
            train_dataset=Dataset.from_list(rows),
            environment_factory=environment_factory(
                client, actions=arguments.actions, observe={"maxLength": arguments.page_length}
            ),
            reward_funcs=called_a_tool,
            args=GRPOConfig(
                output_dir=arguments.out,
                max_steps=arguments.steps,
                num_generations=arguments.rollouts,
                per_device_train_batch_size=1,
                gradient_accumulation_steps=arguments.rollouts,
                max_completion_length=arguments.completion_length,
                use_cpu=not has_gpu,
                bf16=has_gpu,
                gradient_checkpointing=has_gpu,
                logging_steps=1,
                log_completions=True,
                report_to="none",
            ),
        ).train()


if __name__ == "__main__":
    main()
