package cairn.statement;

import static java.util.Objects.requireNonNullElse;

import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.suite.Suite;
import cairn.support.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds where a statement contradicts its problem: a bound that is not the spec's, or a sample that does not exist. */
public final class Proofreader {
    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth");
    private static final String CHINESE_NUMBERS = "一二三四五";
    private static final Pattern SAMPLE_MENTION =
            Pattern.compile("(?i)\\b(?:sample|example)(?: input| output| test)? #?([1-9])\\b(?![.,][0-9])|\\b("
                    + String.join("|", ORDINALS) + ") (?:sample|example)\\b|样例 ?#?([1-9])(?![0-9])|第(["
                    + CHINESE_NUMBERS + "])[个组]样例");

    private Proofreader() {}

    /** The contradictions, each as a message that starts with its file. Bounds are not compared with a guessed spec. */
    public static List<String> contradictions(Suite suite) {
        Task task = suite.task();
        List<String> faults = new ArrayList<>();
        task.statements().byLanguage().forEach((language, markdown) -> {
            StatementSource source = StatementSource.statement(task, language, markdown);
            if (task.inputRules().trustsFormat() && !task.scope().adjusted()) {
                ProseBounds.misstatedIn(source.document, task).forEach(fault -> faults.add(source.name + ": " + fault));
            }
            List<MatchResult> mentions =
                    SAMPLE_MENTION.matcher(markdown).results().toList();
            Lists.first(mentions, mention -> isMissing(mention, suite.samples()))
                    .ifPresent(mention -> faults.add(source.name + ": it speaks of \"" + mention.group()
                            + "\", which is missing; add it to samples"));
        });
        return faults;
    }

    /** An "example" may be one of the cases in a sample, while a "sample" is a whole file. */
    private static boolean isMissing(MatchResult mention, List<BuiltTest> samples) {
        long cases =
                samples.stream().mapToLong(sample -> sample.tally().cases()).sum();
        long available = Math.max(samples.size(), mention.group().matches("(?i).*example.*") ? cases : 0);
        return available > 0 && number(mention) > available;
    }

    /** Advice on the first rule that a Chinese statement would show in English, if there is one. */
    public static Optional<String> untranslatedRule(Task task) {
        Set<String> languages = task.statements().byLanguage().keySet();
        if (languages.stream().map(LabelLanguage::of).noneMatch(LabelLanguage::chinese)) {
            return Optional.empty();
        }
        List<String> rules = new ArrayList<>();
        task.format().ifPresent(format -> rules.addAll(format.rules().promisedRules));
        task.subtasks().forEach(subtask -> rules.addAll(subtask.rules()));
        return rules.stream()
                .filter(rule -> !LabelLanguage.hasChinese(rule))
                .filter(rule -> rule.replaceAll("[$][^$]*[$]", "").matches(".*[a-z]{2} [a-z]{2}.*"))
                .findFirst()
                .map(rule ->
                        "the Chinese statement gives a rule in English; in the spec, write \"" + rule + " // 中文\"");
    }

    private static int number(MatchResult mention) {
        if (mention.group(2) != null) {
            return ORDINALS.indexOf(mention.group(2).toLowerCase(Locale.ROOT)) + 1;
        }
        return mention.group(4) != null
                ? CHINESE_NUMBERS.indexOf(mention.group(4)) + 1
                : Integer.parseInt(requireNonNullElse(mention.group(1), mention.group(3)));
    }
}
