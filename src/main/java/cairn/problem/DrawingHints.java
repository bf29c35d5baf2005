package cairn.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Format;
import cairn.draw.Drawer;
import cairn.io.DataFile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a {@link Drawer} what a format does not: the words of the samples and of the model's source, a subtask's rules and the setter's own way. */
final class DrawingHints {
    private DrawingHints() {}

    /** {@code withRules} is the format that also demands the subtask's rules. */
    static Drawer drawer(PosedProblem posed, Format<?> format, Format<?> withRules) {
        Set<String> words = new LinkedHashSet<>();
        posed.parts().samples().forEach(sample -> words.addAll(wordsIn(sample.input(), "([!-~]{1,100})")));
        posed.answers()
                .model()
                .ifPresent(model -> words.addAll(wordsIn(model.file(), "\"((?:[^\"\\\\\\n]|\\\\.){0,200})\"")));
        return posed.onFile(
                "a drawn input",
                () -> new Drawer(format, posed.limits(), List.copyOf(words))
                        .meeting(withRules, posed.parts().draw().map(draw -> draw.in(posed, format))));
    }

    private static List<String> wordsIn(DataFile file, String pattern) {
        String text = file.read(in -> new String(in.readNBytes(1 << 16), UTF_8));
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .limit(100)
                .map(word -> word.group(1))
                .filter(word -> word.matches("[^%\\\\]{1,100}"))
                .toList();
    }
}
