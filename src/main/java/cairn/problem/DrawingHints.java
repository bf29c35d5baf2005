package cairn.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Format;
import cairn.generate.CaseGenerator;
import cairn.support.io.DataFile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a {@link CaseGenerator} what a format does not: the words of the samples and of the model's source, a subtask's rules and the setter's own way. */
final class DrawingHints {
    private DrawingHints() {}

    /** {@code withRules} is the format that also demands the subtask's rules. */
    static CaseGenerator drawer(Task task, Format<?> format, Format<?> withRules) {
        Set<String> words = new LinkedHashSet<>();
        task.parts().samples().forEach(sample -> words.addAll(wordsIn(sample.input(), "([!-~]{1,100})")));
        task.answers()
                .model()
                .ifPresent(model -> words.addAll(wordsIn(model.file(), "\"((?:[^\"\\\\\\n]|\\\\.){0,200})\"")));
        return task.onFile(
                "a drawn input",
                () -> new CaseGenerator(format, task.limits(), List.copyOf(words))
                        .meeting(withRules, task.parts().draw().map(draw -> draw.in(task, format))));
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
