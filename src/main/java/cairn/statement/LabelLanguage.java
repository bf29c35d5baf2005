package cairn.statement;

import java.util.Locale;

/** Picks English or Chinese for the text that cairn adds to a statement. Any other language gets English. */
record LabelLanguage(boolean chinese) {
    static LabelLanguage of(String language) {
        return new LabelLanguage(language.matches("(?i)zho?([-_.].*)?"));
    }

    String format(String english, String inChinese, Object... arguments) {
        return String.format(Locale.ROOT, chinese ? inChinese : english, arguments);
    }

    /** Picks this language's version of a rule that may have both, as in "the sum is even // 总和为偶数". */
    String pickVersion(String rule) {
        String[] versions = rule.split(" // ", 2);
        return versions.length == 2 && hasChinese(versions[1]) ? versions[chinese ? 1 : 0] : rule;
    }

    static boolean hasChinese(String text) {
        return text.codePoints().anyMatch(Character::isIdeographic);
    }

    /** Replaces the direction marker on each line of an interaction by the name of its sender. */
    String labelSenders(String interaction) {
        return interaction
                .replaceAll("(?md)^<", format("interactor: ", "交互器："))
                .replaceAll("(?md)^>", format("solution:   ", "程　序："));
    }
}
