package cairn.run;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What javac and java must be told about a source whose file may have any name. */
record JavaSource(String fileName, String mainClass) {
    private static final Pattern COMMENT_OR_LITERAL = Pattern.compile(
            "//[^\\n]*+|/\\*.*?\\*/|\"\"\".*?\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'",
            Pattern.DOTALL);
    private static final Pattern LANDMARK = Pattern.compile(
            "(?U)[{}]|\\bpackage\\s+(?<package>[\\w.]+)|\\b(?<public>public)\\b"
                    + "|(?<![.])\\b(?:class|interface|enum|record)\\s+(?<type>[\\w$]+)|\\b(?<main>void\\s+main)\\s*\\(");

    static JavaSource of(String source) {
        Matcher landmark = LANDMARK.matcher(COMMENT_OR_LITERAL.matcher(source).replaceAll(" "));
        String prefix = "";
        String type = "Main";
        String publicType = null;
        String mainType = null;
        boolean isPublic = false;
        int depth = 0;
        while (landmark.find()) {
            depth += landmark.group().equals("{") ? 1 : landmark.group().equals("}") ? -1 : 0;
            if (landmark.group("package") != null) {
                prefix = landmark.group("package") + ".";
            } else if (depth == 0 && landmark.group("type") != null) {
                type = landmark.group("type");
                publicType = isPublic ? type : publicType;
            } else if (depth == 1 && landmark.group("main") != null && (mainType == null || type.equals(publicType))) {
                mainType = type;
            }
            isPublic = landmark.group("public") != null;
        }
        String main = requireNonNullElse(mainType, requireNonNullElse(publicType, type));
        return new JavaSource(requireNonNullElse(publicType, main) + ".java", prefix + main);
    }
}
