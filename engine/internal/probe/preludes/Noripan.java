// Goes after the program's classes. Names are given in full, as the program may have its own List or Map.
class Noripan {
    static final int DEEPEST = 5;
    static final java.io.PrintStream stream = System.err;
    static final java.util.Map<String, String> known = new java.util.HashMap<>();
    static final java.util.Map<String, Integer> costs = new java.util.HashMap<>();
    static final java.util.Map<Class<?>, java.util.List<java.lang.reflect.Field>> fields = new java.util.HashMap<>();
    static final java.util.Set<java.lang.reflect.Field> statics = new java.util.LinkedHashSet<>();
    static final java.util.BitSet visited = new java.util.BitSet();
    static final StringBuilder text = new StringBuilder(), unsent = new StringBuilder();
    static long statements, sent, work;
    static boolean on;

    // After the site come a name and a value for each local variable.
    static synchronized void at(int site, Object... locals) {
        try {
            if (!visited.get(site)) {
                visited.set(site);
                // Its caller is running, so reading that class's fields starts nothing.
                for (java.lang.reflect.Field field : fieldsOf(Class.forName(new Throwable().getStackTrace()[1].getClassName())))
                    if (isStatic(field)) statics.add(field);
            }
            for (java.lang.reflect.Field field : statics) see(field.getName(), field.get(null));
            for (int i = 0; i < locals.length; i += 2) see((String) locals[i], locals[i + 1]);
            unsent.append('\036').append(site).append('\n');
            sent += unsent.length();
            on = ++statements < MOST_STATEMENTS && sent < MOST_BYTES && work < MOST_WORK;
        } catch (ReflectiveOperationException | RuntimeException error) {
            on = false;
        }
        if (!on) unsent.append("\036!\n");
        byte[] bytes = unsent.toString().getBytes(java.nio.charset.StandardCharsets.UTF_8);
        stream.write(bytes, 0, bytes.length);
        stream.flush();
        unsent.setLength(0);
        if (!on && QUITS) throw new Error();
    }

    static boolean isStatic(java.lang.reflect.Field field) {
        return java.lang.reflect.Modifier.isStatic(field.getModifiers());
    }

    static java.util.List<java.lang.reflect.Field> fieldsOf(Class<?> type) {
        java.util.List<java.lang.reflect.Field> found = fields.get(type);
        if (found != null) return found;
        fields.put(type, found = new java.util.ArrayList<>());
        for (; type != null && type.getClassLoader() == Noripan.class.getClassLoader(); type = type.getSuperclass()) {
            for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                field.setAccessible(true);
                if (!field.isSynthetic()) found.add(field);
            }
        }
        return found;
    }

    static void see(String name, Object value) throws IllegalAccessException {
        int cost = costs.getOrDefault(name, 0);
        if (cost >= MOST_VARIABLE_BYTES) return;
        text.setLength(0);
        show(value, 0);
        work += text.length();
        String shown = text.toString();
        if (shown.equals(known.put(name, shown))) return;
        costs.put(name, cost += shown.length() > MOST_VALUE_BYTES ? MOST_VARIABLE_BYTES : shown.length());
        unsent.append('\036').append(name).append('=').append(cost < MOST_VARIABLE_BYTES ? shown : "!").append('\n');
    }

    static void show(Object value, int depth) throws IllegalAccessException {
        if (value instanceof Number) text.append(((Number) value).longValue());
        else if (value instanceof Boolean) text.append((Boolean) value ? 1 : 0);
        else if (value instanceof Character) text.append(Character.isDigit((Character) value) ? (Character) value - '0' : (Character) value + 0);
        else if (value instanceof Enum) text.append(((Enum<?>) value).ordinal());
        else if (value == null || depth == DEEPEST || text.length() > MOST_VALUE_BYTES) text.append('_');
        else if (value instanceof CharSequence) show(value.toString().toCharArray(), depth);
        else if (value instanceof java.awt.Point) text.append("{x:" + ((java.awt.Point) value).x + " y:" + ((java.awt.Point) value).y + "}");
        else if (value.getClass().isArray()) showArray(value, depth + 1);
        else if (value instanceof java.util.Collection) showArray(((java.util.Collection<?>) value).toArray(), depth + 1);
        else if (value instanceof java.util.Map) showMap((java.util.Map<?, ?>) value, depth + 1);
        else showFields(value, depth + 1);
        text.append(' ');
    }

    static void showArray(Object array, int depth) throws IllegalAccessException {
        int length = java.lang.reflect.Array.getLength(array);
        text.append('[');
        for (int i = 0; i < Math.min(length, LONGEST); i++) {
            if (array instanceof int[]) text.append(((int[]) array)[i]).append(' ');
            else show(array instanceof Object[] ? ((Object[]) array)[i] : java.lang.reflect.Array.get(array, i), depth);
        }
        text.append(length > LONGEST ? "~]" : "]");
    }

    static void showMap(java.util.Map<?, ?> map, int depth) throws IllegalAccessException {
        text.append('(');
        for (java.util.Map.Entry<?, ?> entry : map.entrySet()) {
            show(entry.getKey(), depth);
            show(entry.getValue(), depth);
        }
        text.append(')');
    }

    static void showFields(Object value, int depth) throws IllegalAccessException {
        text.append('{');
        for (java.lang.reflect.Field field : fieldsOf(value.getClass())) {
            if (isStatic(field)) continue;
            text.append(field.getName()).append(':');
            show(field.get(value), depth);
        }
        text.append('}');
    }
}
