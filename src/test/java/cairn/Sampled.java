package cairn;

import static org.junit.jupiter.api.extension.ConditionEvaluationResult.disabled;
import static org.junit.jupiter.api.extension.ConditionEvaluationResult.enabled;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Marks a parameterized test whose rows each start compilers or processes. Unless {@code CI=true}, only its first row
 * and every third after that run, and the others are reported as skipped.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@ExtendWith(Sampled.EveryThirdRow.class)
public @interface Sampled {
    /** Decides by the row's number, with which JUnit ends the id of each invocation. */
    final class EveryThirdRow implements ExecutionCondition {
        private static final Pattern ROW = Pattern.compile(".*invocation:#([0-9]+)]");

        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            Matcher row = ROW.matcher(context.getUniqueId());
            boolean runs =
                    "true".equals(System.getenv("CI")) || !row.matches() || Integer.parseInt(row.group(1)) % 3 == 1;
            return runs ? enabled("a sampled row") : disabled("this row runs only with CI=true");
        }
    }
}
