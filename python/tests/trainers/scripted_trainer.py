"""The real GRPOTrainer around a tiny random model, whose replies a test dictates. Nothing is downloaded."""

import json

import torch
from datasets import Dataset
from tokenizers import ByteLevelBPETokenizer
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast
from trl import GRPOConfig, GRPOTrainer
from trl.chat_template_utils import qwen2_5_chat_template

END = "<|im_end|>"


def call(tool, **arguments):
    return f"<tool_call>\n{json.dumps({'name': tool, 'arguments': arguments})}\n</tool_call>"


def make_tokenizer(sample):
    pieces = ByteLevelBPETokenizer()
    pieces.train_from_iterator([sample], vocab_size=600, special_tokens=["<|pad|>", "<|im_start|>", END])
    return PreTrainedTokenizerFast(
        tokenizer_object=pieces._tokenizer, eos_token=END, pad_token="<|pad|>", chat_template=qwen2_5_chat_template
    )


class ScriptedTrainer(GRPOTrainer):
    """`turns` yields, whenever the trainer samples, a reply for each rollout that is still going."""

    def __init__(self, factory, turns, *, row, rollouts, steps, tokenizer, folder, reward_funcs=None):
        torch.set_num_threads(1)
        sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1}
        tokens = {"eos_token_id": tokenizer.eos_token_id, "pad_token_id": tokenizer.pad_token_id}
        model = LlamaForCausalLM(
            LlamaConfig(vocab_size=len(tokenizer), max_position_embeddings=16384, **sizes, **tokens)
        )
        model.generate = self._dictate
        self._turns = iter(turns)
        self.rewards, self.advantages, self.chats, self.prompts = [], [], [], []
        settings = GRPOConfig(
            output_dir=str(folder),
            max_steps=steps,
            num_generations=rollouts,
            per_device_train_batch_size=rollouts,
            max_completion_length=8192,
            learning_rate=0.01,
            use_cpu=True,
            bf16=False,
            gradient_checkpointing=False,
            save_strategy="no",
            report_to="none",
            disable_tqdm=True,
        )
        super().__init__(
            model,
            reward_funcs=reward_funcs,
            args=settings,
            train_dataset=Dataset.from_list([row] * steps),
            processing_class=tokenizer,
            environment_factory=factory,
        )

    def _dictate(self, input_ids, **_):
        self.prompts.append(self.processing_class.decode(input_ids[0]))
        replies = [reply + END for reply in next(self._turns)]
        ids = self.processing_class(replies, padding=True, padding_side="right", return_tensors="pt")["input_ids"]
        return torch.cat([input_ids, ids], dim=1)

    def _calculate_rewards(self, inputs, prompts, completions, *rest):
        by_function = super()._calculate_rewards(inputs, prompts, completions, *rest)
        self.chats.append(completions)
        self.rewards.append([None if row.isnan().all() else row.nansum().item() for row in by_function])
        return by_function

    def _generate_and_score_completions(self, inputs):
        batch = super()._generate_and_score_completions(inputs)
        self.advantages.append(batch["advantages"].tolist())
        return batch

    def weights(self):
        return torch.cat([part.detach().flatten() for part in self.model.parameters()])
