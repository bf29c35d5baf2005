package cairn;

import static org.junit.jupiter.api.Assertions.assertTrue;

/** Assertions that say what was there instead. */
public final class Claims {
    private Claims() {}

    public static void assertContains(String text, String... parts) {
        for (String part : parts) {
            assertTrue(text.contains(part), () -> "expected \"" + part + "\" in:\n" + text);
        }
    }
}
