{% from "history.html" import sequel %}
{% macro feed(name, id, self_url, page_url, updated, entries, failures, beside, away) %}
<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<title>Regressions: {{ name }}</title>
<id>{{ id }}</id>
<link rel="self" href="{{ self_url }}"/>
<link href="{{ page_url }}"/>
<updated>{{ updated }}</updated>
<author><name>{{ name }}</name></author>
{% for event, title, text in entries %}
<entry>
<title type="text">{{ event.standing|capitalize ~ ": " if event.standing != "open" }}{{ title }}, on {{ event.hardware }}</title>
<id>urn:gatebook:{{ (event.before if event.kind == "creep" else event.after).id|urlencode }}:{{ event.kind }}</id>
<link href="{{ page_url }}#{{ event.kind }}--{{ event.after.id|urlencode }}"/>
<updated>{{ beside.updated(event) }}</updated>
<category term="{{ event.standing }}"/>
<content type="html">{% filter forceescape %}{% for line in text %}<p>{{ line }}</p>{% endfor %}<dl>{{ sequel(event, beside, away) }}</dl>{% endfilter %}</content>
</entry>
{% endfor %}
{% for s in failures %}
{% set lead = s.cause or s.headline %}
<entry>
<title type="text">{{ s.history }} fails on {{ s.hardware }}{{ ", with " ~ s.settings if s.settings }}</title>
<id>urn:gatebook:{{ [s.history, s.hardware, s.settings]|map("urlencode")|join(":") }}:fail</id>
<link href="{{ away.url(s.id) }}"/>
<updated>{{ beside.updated_for(s.history, s.hardware, s.created) }}</updated>
<category term="failing"/>
<content type="text">{% if s.wrong %}{{ s.wrong }} gave a wrong result{% elif lead %}{{ lead.label }}: {{ lead.figure.short|noted(lead.flag) }}{{ ", which must be " ~ lead.misses if lead.misses }}{% else %}A rule fails{% endif %}, in {{ s.id|noted(s.status if s.status != "current") }}. No later run has cleared it.</content>
</entry>
{% endfor %}
</feed>
{% endmacro %}
