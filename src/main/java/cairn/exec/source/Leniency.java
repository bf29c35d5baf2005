package cairn.exec.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.support.io.BomStripper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where cairn takes a source that the language's own tool would refuse, so that another judge may too. */
public final class Leniency {
    private Leniency() {}

    public static List<String> towards(Source source, SourceText text) {
        List<String> notes = new ArrayList<>();
        Language language = source.language();
        String mark = source.file().read(in -> BomStripper.of(in).encoding()).orElse("");
        byte[] bytes = source.bytes();
        if (mark.equals("UTF-8") ? language == Language.JAVA : !mark.isEmpty()) {
            notes.add("it is saved as " + mark + " with a byte order mark, which " + language.compiler()
                    + " itself would refuse; save it as plain UTF-8");
        }
        if (isRecoded(bytes, language)) {
            notes.add(
                    "it is not UTF-8, which " + language.compiler()
                            + " itself would refuse; cairn has replaced those bytes, which garbles any such text that it prints, so save it as UTF-8");
        }
        Matcher named =
                Pattern.compile("(?m)^public +(?:final +)?class +(\\w+)").matcher(text.code);
        if (language == Language.JAVA
                && named.find()
                && !source.file().baseName().equals(named.group(1) + ".java")) {
            notes.add("its public class is " + named.group(1) + ", which javac itself would take only from "
                    + named.group(1) + ".java");
        }
        return notes;
    }

    /** The bytes for the compiler: what is not UTF-8, such as a comment in GBK, is replaced if it would be refused. */
    public static byte[] compilable(byte[] bytes, Language language) {
        String text = new String(bytes, UTF_8);
        boolean takesAnyBytes = switch (language) {
            case C, CPP, PASCAL -> true;
            case PYTHON -> text.lines().limit(2).anyMatch(line -> line.matches("\\s*#.*coding[:=].*"));
            default -> false;
        };
        return takesAnyBytes ? bytes : text.getBytes(UTF_8);
    }

    private static boolean isRecoded(byte[] bytes, Language language) {
        return !Arrays.equals(bytes, compilable(bytes, language));
    }
}
