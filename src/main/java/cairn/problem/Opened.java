package cairn.problem;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A problem that is read in place from another judge's package.
 *
 * @param format as in "a Polygon package"
 * @param validatorArguments for each test, by its name
 * @param layout the variables and the {@code input} of a guessed spec, as Java
 */
public record Opened(String format, Map<String, List<String>> validatorArguments, Optional<String> layout) {
    /** The source of a spec with these members, and these statements in its {@code setUp}. */
    public static String spec(String className, String id, String members, List<String> setUp) {
        return "import cairn.api.*;\n\npublic class " + className + " extends Spec {\n" + members
                + "\n    protected void setUp() {\n" + String.join("\n", setUp).indent(8)
                + "    }\n\n    protected String id() {\n        return \"" + id + "\";\n    }\n}\n";
    }
}
