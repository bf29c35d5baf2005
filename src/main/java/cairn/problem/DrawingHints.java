package cairn.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Format;
import cairn.draw.Draft;
import cairn.draw.Drawer;
import cairn.draw.Replay;
import cairn.draw.RuleHints;
import cairn.io.DataFile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a {@link Drawer} what a format does not: the words of the samples and of the model's source, and a subtask's rules. */
final class DrawingHints {
    private DrawingHints() {}

    /** {@code withRules} is the format that also demands the subtask's rules. */
    static Drawer drawer(PosedProblem posed, Format<?> format, Format<?> withRules) {
        Set<String> words = new LinkedHashSet<>();
        posed.parts().samples().forEach(sample -> words.addAll(wordsIn(sample.input(), "([!-~]{1,100})")));
        posed.answers().model().ifPresent(model -> words.addAll(wordsIn(model.file(), "\"([^\"\\\\%\\n]{1,40})\"")));
        ScoredSubtask subtask = posed.subtask();
        return posed.onFile("a drawn input", () -> {
            Drawer plain = new Drawer(format, posed.limits(), List.copyOf(words));
            if (subtask == null) {
                return plain;
            }
            List<RuleHints> hints = new ArrayList<>();
            for (String rule : subtask.rules()) {
                Replay<?> replay = new Replay<>(subtask.requiring(Set.of(rule), format), posed.limits());
                hints.add(
                        new RuleHints(rule, tape -> replay.read(new Draft(tape)).isPresent(), plain));
            }
            return plain.requiring(withRules, hints);
        });
    }

    private static List<String> wordsIn(DataFile file, String pattern) {
        String text = file.read(in -> new String(in.readNBytes(1 << 16), UTF_8));
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .limit(100)
                .map(word -> word.group(1))
                .toList();
    }
}
