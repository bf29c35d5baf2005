package cairn.statement;

import static java.util.Objects.requireNonNullElse;

import cairn.problem.Task;
import cairn.suite.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds where a statement says something else than its problem. */
public final class Proofreading {
    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth");
    private static final String CHINESE_NUMBERS = "一二三四五";
    private static final Pattern SAMPLE =
            Pattern.compile("(?i)\\b(?:sample|example)(?: input| output| test)? #?([1-9])\\b(?![.,][0-9])|\\b("
                    + String.join("|", ORDINALS) + ") (?:sample|example)\\b|样例 ?#?([1-9])(?![0-9])|第(["
                    + CHINESE_NUMBERS + "])[个组]样例");

    private Proofreading() {}

    /** Each fault as a sentence that starts with its file. A guessed spec says nothing of the true bounds. */
    public static List<String> faults(Suite suite) {
        Task task = suite.task();
        List<String> faults = new ArrayList<>();
        task.statements().byLanguage().forEach((language, markdown) -> {
            StatementSource text = StatementSource.statement(task, language, markdown);
            if (task.inputRules().trustsFormat() && !task.scope().adjusted()) {
                ProseBounds.misstatedIn(text.document, task).forEach(fault -> faults.add(text.name + ": " + fault));
            }
            // A file of several cases has several examples.
            long shown = Math.max(
                    suite.samples().size(),
                    suite.samples().stream()
                            .mapToLong(sample -> sample.tally().cases())
                            .sum());
            SAMPLE.matcher(markdown)
                    .results()
                    .filter(mention -> shown > 0
                            && number(mention)
                                    > (mention.group().matches("(?i).*example.*")
                                            ? shown
                                            : suite.samples().size()))
                    .findFirst()
                    .ifPresent(mention -> faults.add(text.name + ": it speaks of \"" + mention.group()
                            + "\", which is missing; add it to samples"));
        });
        return faults;
    }

    /** Names a rule that a Chinese statement would give in English. */
    public static Optional<String> untranslated(Task task) {
        if (task.statements().byLanguage().keySet().stream()
                .noneMatch(language -> LabelLanguage.of(language).chinese())) {
            return Optional.empty();
        }
        return Stream.concat(
                        task.format().stream().flatMap(cases -> cases.rules().rules.stream()),
                        task.subtasks().stream().flatMap(subtask -> subtask.rules().stream()))
                .filter(rule -> !LabelLanguage.hasChinese(rule)
                        && rule.replaceAll("[$][^$]*[$]", "").matches(".*[a-z]{2} [a-z]{2}.*"))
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
