package cairn.statement;

import java.util.Locale;

/** Picks English or Chinese for the text that cairn adds to a statement. Any other language gets English. */
record Labels(boolean chinese) {
    static Labels of(String language) {
        return new Labels(language.matches("(?i)zho?([-_.].*)?"));
    }

    String say(String english, String inChinese, Object... arguments) {
        return String.format(Locale.ROOT, chinese ? inChinese : english, arguments);
    }

    /** Picks this language's version of a rule that may have both, as in "the sum is even // 总和为偶数". */
    String ofBoth(String rule) {
        String[] versions = rule.split(" // ", 2);
        return versions.length == 2 && hasChinese(versions[1]) ? versions[chinese ? 1 : 0] : rule;
    }

    static boolean hasChinese(String text) {
        return text.codePoints().anyMatch(Character::isIdeographic);
    }

    /** Replaces the direction marker on each line of an interaction by the name of its sender. */
    String speakers(String interaction) {
        return interaction
                .replaceAll("(?md)^<", say("interactor: ", "交互器："))
                .replaceAll("(?md)^>", say("solution:   ", "程　序："));
    }
}
